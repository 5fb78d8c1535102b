import { Board2048, type Game2048Props, type Labels } from '@2048/react'
import '@2048/react/styles.css'

const WORDS: Labels = {
  board: 'Treasure hunt',
  score: 'Gold',
  best: 'Richest',
  newGame: 'Set sail',
  won: 'Treasure found!',
  over: 'Shipwrecked',
  scoreIs: (score) => `${score} gold coins.`,
}

export function Wording(props: Game2048Props) {
  return <Board2048 {...props} labels={WORDS} />
}
