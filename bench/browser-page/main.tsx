import { Board2048 } from '@2048/react'
import '@2048/react/styles.css'
import { createRoot } from 'react-dom/client'

const props = Object.fromEntries(new URLSearchParams(location.search))

createRoot(document.querySelector('main')!).render(<Board2048 autoFocus {...props} />)
