import { Board2048, type Game2048Props } from '@2048/react'
import { AutoplayButton, AutoplaySpeed, HintButton, Review } from '@2048/react/solver'
import { SPANISH } from './spanish-labels'

// `lang` gives a screen reader the right voice.
export function Spanish(props: Game2048Props) {
  return (
    <Board2048 {...props} lang="es" labels={SPANISH}>
      <HintButton />
      <AutoplayButton />
      <AutoplaySpeed />
      <Review />
    </Board2048>
  )
}
