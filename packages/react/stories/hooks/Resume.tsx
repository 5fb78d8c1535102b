import { Board2048, useGame2048 } from '@2048/react'
import type { Game } from '@2048/react/core'
import '@2048/react/styles.css'
import { useState } from 'react'

function Shelf() {
  const { game, ranked, restart, load, resume } = useGame2048()
  const [kept, setKept] = useState<Game>()

  function putAside() {
    setKept(game)
    restart()
  }

  return (
    <>
      <button type="button" onClick={putAside}>
        Put aside
      </button>
      <button type="button" disabled={!kept} onClick={() => kept && load(kept)}>
        Load
      </button>
      <button type="button" disabled={!kept} onClick={() => kept && resume(kept)}>
        Resume
      </button>
      <p>This game is {ranked ? 'ranked' : 'not ranked'}.</p>
    </>
  )
}

export function ResumableGame() {
  return (
    <Board2048>
      <Shelf />
    </Board2048>
  )
}
