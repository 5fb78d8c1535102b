import { createGame, toGrid } from '@2048/core'
import { flipRows } from '@2048/core/grid'
import { analyze } from '@2048/core/solver'
import { Board2048 } from '@2048/react'
import { Contest2048 } from '@2048/react/contest'
import { move } from '@2048/react/core'
import { GameProvider } from '@2048/react/headless'
import { de } from '@2048/react/locales'
import { Replay } from '@2048/react/replay'
import { resultPicture } from '@2048/react/share'
import { HintButton } from '@2048/react/solver'
import { animals } from '@2048/react/tile-sets'
import '@2048/react/styles.css'
import { fireEvent, render, screen } from '@testing-library/react'

const game = createGame({ startGrid: [[2, 0]] })

test('the engine runs', () => {
  expect([Contest2048, GameProvider, Replay, resultPicture, animals]).not.toContain(undefined)
  expect(analyze(flipRows(toGrid(game))).best).toBe('left')
  expect(move(game, 'right').moveCount).toBe(1)
})

test('the solver answers without a worker, in a locale', async () => {
  render(
    <Board2048 defaultGame={game} locale={de}>
      <HintButton />
    </Board2048>,
  )
  fireEvent.click(screen.getByRole('button', { name: de.labels.hint }))
  await screen.findByText(de.labels.hinted('right'), {}, { timeout: 30_000 })
}, 60_000)
