import { Board2048, useGame2048 } from '@2048/react'
import { useHint } from '@2048/react/solver'
import '@2048/react/styles.css'

function Coach() {
  const { hint, thinking, request } = useHint({ effort: 'deep' })
  const move = useGame2048((state) => state.move)
  return (
    <button type="button" onClick={hint ? () => move(hint) : request} style={{ flex: 1 }}>
      {hint ? `Play ${hint}` : thinking ? 'Thinking…' : 'Ask the coach'}
    </button>
  )
}

export function CoachedGame() {
  return (
    <Board2048 seed="hooks">
      <Coach />
    </Board2048>
  )
}
