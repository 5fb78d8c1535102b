import { Board2048, useGame2048 } from '@2048/react'
import { powerUpsLeft } from '@2048/react/core'
import '@2048/react/styles.css'

function Actions() {
  const { game, apply, end } = useGame2048()

  function removeLowest() {
    const [lowest] = [...game.tiles].sort((a, b) => a.value - b.value)
    if (lowest) apply({ type: 'remove', cell: { row: lowest.row, column: lowest.column } })
  }

  return (
    <>
      <button type="button" onClick={removeLowest}>
        Remove the lowest tile ({powerUpsLeft(game).remove})
      </button>
      <button type="button" onClick={end}>
        Give up
      </button>
    </>
  )
}

export function GameWithOwnActions() {
  return (
    <Board2048 startTiles={8} powerUps={{ remove: 3 }}>
      <Actions />
    </Board2048>
  )
}
