import { createGame } from '@2048/core'
import { Board2048 } from '@2048/react'
import { Celebration, MotionTiles } from '@2048/react/motion'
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
    <Board2048 id="springy" seed="1" startGrid={[[0, 0, 8, 8]]} target={16} tiles={<MotionTiles />}>
      <Celebration />
    </Board2048>
  </StrictMode>,
)
