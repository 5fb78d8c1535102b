import { createGame } from '@2048/core'
import { blankGrid } from '@2048/core/grid'
import { analyze } from '@2048/core/solver'
import '@2048/element'
import '@2048/element/board-2048.de.js'
import '@2048/element/contest-2048.js'
import { Board2048 } from '@2048/react'
import { Contest2048 } from '@2048/react/contest'
import { move } from '@2048/react/core'
import { GameProvider, saveTo } from '@2048/react/headless'
import { de } from '@2048/react/locales'
import { MotionTiles } from '@2048/react/motion'
import { ContestScreen, Organiser } from '@2048/react/organiser'
import { Replay } from '@2048/react/replay'
import { ShareButton } from '@2048/react/share'
import { HintButton } from '@2048/react/solver'
import '@2048/react/styles.css'
import { animals } from '@2048/react/tile-sets'
import { createContest } from '@2048/server'

// @2048/react has its own copy of the engine, and a game of either must suit the other.
const game = move(createGame(), analyze(blankGrid(4, 4)).best ?? 'up')

export const page = (
  <Board2048 defaultGame={game} tileSet={animals}>
    <ShareButton title="Zoo" />
    <HintButton />
  </Board2048>
)

export const springy = <Board2048 tiles={<MotionTiles transition={{ type: 'spring' }} />} />
export const replay = <Replay game={game} tileSet={animals} />
export const headless = <GameProvider size={5} saving={saveTo('arcade', sessionStorage)} />

// @ts-expect-error -- it would pass if the props had decayed to `any`
export const mistake = <Board2048 size="large" />

const element = document.createElement('board-2048')
element.props = { defaultGame: game, locale: de }
element.props = { ...element.props, renderTile: ({ value }) => new Text(`${value}`) }
element.size = '3x5'
element.tileSet = animals
element.addEventListener('game-event', ({ detail }) => detail.type === 'win' && element.api?.end())
// @ts-expect-error -- as above
element.props = { size: 'large' }

export const contest = <Contest2048 url="/api/2048" tileSet={animals} />
export const screen = <ContestScreen url="/api/2048" />
export const organiser = <Organiser url="/api/2048" />
export const { fetch: GET } = createContest({ id: 'zoo', rules: { merge: 'fibonacci' } })
document.createElement('contest-2048').url = '/api/2048'
// @ts-expect-error -- the seed is the server's
createContest({ id: 'zoo', rules: { seed: 1 } })
