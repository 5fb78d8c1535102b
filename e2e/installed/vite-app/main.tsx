import { createGame } from '@2048/core'
import { Board2048 } from '@2048/react'
import { HintButton } from '@2048/react/solver'
import '@2048/react/styles.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Board2048 id="played" defaultGame={createGame({ seed: 1 })}>
      <HintButton />
    </Board2048>
    <Board2048 id="dark" theme="dark" storageKey="host" />
  </StrictMode>,
)
