import { createRoot } from 'react-dom/client'
import { Arcade } from './Arcade'

createRoot(document.querySelector('main')).render(<Arcade />)
