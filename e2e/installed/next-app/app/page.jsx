import { Board2048 } from '@2048/react'
import { createGame } from '@2048/react/core'
import { HintButton } from '@2048/react/solver'
import '@2048/react/styles.css'

/** A Server Component. */
export default function Page() {
  return (
    <main>
      <Board2048 id="played" defaultGame={createGame({ seed: 1 })}>
        <HintButton />
      </Board2048>
      <Board2048 id="dark" theme="dark" storageKey="host" />
    </main>
  )
}
