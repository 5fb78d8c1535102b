import { createGame, serialize } from '@2048/core'
import { expect, test } from 'vitest'
import { boardOf, BOARDS } from './boards'
import { ALL_MODES, fitsMode, MODES, optionsOf } from './modes'

test('a game is known by its board, in each mode that has boards', () => {
  for (const mode of ALL_MODES.filter((one) => MODES[one].boards)) {
    for (const board of BOARDS) {
      const game = createGame(optionsOf(mode, board))
      expect([boardOf(game), fitsMode(game, mode)]).toEqual([board, true])
    }
  }
})

test('walls that no board has are not taken for its size', () => {
  const game = createGame({ size: 6, walls: [{ row: 0, column: 0 }] })
  expect([boardOf(game), fitsMode(game, 'classic')]).toEqual([undefined, false])
})

test('the boards with other rules keep dealing the games that are stored for them', () => {
  const deals = BOARDS.filter(({ isPlain }) => !isPlain).map((board) => [
    board.id,
    serialize(createGame({ ...optionsOf('power-ups', board), seed: 'a' })),
  ])
  expect(Object.fromEntries(deals)).toMatchInlineSnapshot(`
    {
      "cross": "3z58zW00010405101114154041444550515455zzz01802z01902zzzaz0zz6z63WptND",
      "diamond": "3z50zW000104051015404550515455zzz01802z01902zzzaz0zz6z61jqBuX",
      "doughnut": "3z34zW22233233zzz01802z01902zzzaz0zz6z60xrYG3",
      "fibonacci": "3z38zMfibonaccizzz01D02z01E02zzzaz0zzzz25840Umacu",
      "hourglass": "3z50zW101520212425303134354045zzz01802z01902zzzaz0zz6z631AH5i",
      "pillars": "3z34zW11144144zzz01802z01902zzzaz0zz6z654uUx8",
    }
  `)
})
