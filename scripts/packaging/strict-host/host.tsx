import { createGame } from '@2048/core'
import { blankGrid } from '@2048/core/grid'
import { analyze } from '@2048/core/solver'
import '@2048/element'
import { Board2048 } from '@2048/react'
import { move } from '@2048/react/core'
import { de } from '@2048/react/locales'
import { HintButton } from '@2048/react/solver'
import '@2048/react/styles.css'

// @2048/react has its own copy of the engine, and a game of either must suit the other.
const game = move(createGame(), analyze(blankGrid(4, 4)).best ?? 'up')

export const page = (
  <Board2048 defaultGame={game}>
    <HintButton />
  </Board2048>
)

// @ts-expect-error -- it would pass if the props had decayed to `any`
export const mistake = <Board2048 size="large" />

const element = document.createElement('board-2048')
element.props = { defaultGame: game, locale: de }
element.addEventListener('game-event', ({ detail }) => detail.type === 'win' && element.api?.end())
// @ts-expect-error -- as above
element.props = { size: 'large' }
