import { Board2048 } from '@2048/react'
import { gradeMove, useAdvice } from '@2048/react/solver'
import '@2048/react/styles.css'

function Moves() {
  const { choices } = useAdvice()
  return (
    <ol style={{ flex: '100%', minHeight: '6lh', margin: 0 }}>
      {choices.map((choice) => (
        <li key={choice.direction}>
          {choice.direction}: {gradeMove(choice)}. {choice.reason}
        </li>
      ))}
    </ol>
  )
}

const startGrid = [
  [4, 0, 2, 0],
  [0, 0, 16, 8],
  [0, 2, 256, 8],
  [512, 256, 4, 8],
]

export function AdvisedGame() {
  return (
    <Board2048 seed="hooks" startGrid={startGrid}>
      <Moves />
    </Board2048>
  )
}
