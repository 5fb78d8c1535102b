import * as core from '@2048/core'
import { reviewGame } from '@2048/core/solver'
import { runInNewContext } from 'node:vm'
import { describe, expect, test } from 'vitest'
import { DIRECTIONS, playOn } from '../../test/boards'
import stored from '../../test/stored-games.json'

const { applyAction, deserialize, rewind, serialize, undo } = core

// Hosts keep games as JSON, and these were written by the release that first had each: only add.
describe.each(stored)('$name', ({ game, code }) => {
  const replayed = deserialize(code).value

  test('is written in the same shape today', () => {
    expect(JSON.stringify(replayed)).toBe(JSON.stringify(game))
  })

  test('plays on, with its history', () => {
    expect(serialize(game)).toBe(code)
    expect(playOn(game, 300)).toEqual(playOn(replayed, 300))
    expect(undo(game)).toEqual(undo(replayed))
    expect(rewind(game, game.moveCount >> 1)).toEqual(rewind(replayed, game.moveCount >> 1))
  })
})

describe('a damaged game', () => {
  const RUBBISH = [undefined, null, -1, 0.5, 3, 99, 1e9, Infinity, NaN, '2', 'sr', true, {}, []]
  const [from, to] = [
    { row: 0, column: 0 },
    { row: 3, column: 3 },
  ]
  const CALLS = [
    ...DIRECTIONS.map((direction) => (game) => playOn(core.move(game, direction), 2)),
    ...['endGame', 'endReason', 'getActions', 'getMoves', 'legalMoves'].map((name) => core[name]),
    ...['powerUpsLeft', 'serialize', 'toGrid', 'undo'].map((name) => core[name]),
    (game) => rewind(game, 1),
    (game) => applyAction(game, { type: 'swap', from, to }),
    (game) => applyAction(game, { type: 'remove', cell: to }),
    (game) => reviewGame(game, { effort: 'fast' })[Symbol.iterator]().next(),
  ]

  /** Every copy of `value` with one part replaced, at any depth. */
  function* damage(value, path = 'game') {
    for (const rubbish of RUBBISH) yield [`${path} = ${String(rubbish)}`, rubbish]
    if (typeof value !== 'object' || !value) return
    for (const key of Object.keys(value)) {
      for (const [how, part] of damage(value[key], `${path}.${key}`)) {
        yield [
          how,
          Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part }),
        ]
      }
    }
  }

  test('makes no function loop for ever', () => {
    const { code } = stored.find(({ name }) => name.includes('move limit and power-ups'))
    let last
    function callAll() {
      for (const [how, game] of damage(undo(undo(deserialize(code).value)))) {
        last = how
        for (const call of CALLS) {
          try {
            call(game)
          } catch {
            // Any error will do, so long as the call ends.
          }
        }
      }
      last = 'all ended'
    }
    // The test runner's own timeout cannot stop a loop.
    try {
      runInNewContext('callAll()', { callAll }, { timeout: 50_000 })
    } finally {
      expect(last).toBe('all ended')
    }
  })

  const sound = core.createGame({ seed: 1 })
  const [tile, other] = sound.tiles

  test.each([
    ['a tile off the board', { tiles: [tile, { ...other, row: 9 }] }, /a tile is off the board/],
    ['a huge size', { rows: 1e9 }, /rows and columns must be from 1 to 16/],
    ['no size', { columns: null }, /rows and columns/],
  ])('with %s names the cause', (_, fields, message) => {
    const error = expect.objectContaining({
      code: 'invalid-save',
      message: expect.stringMatching(message),
    })
    expect(() => core.move({ ...sound, ...fields }, 'left')).toThrow(error)
    expect(() => core.toGrid({ ...sound, ...fields })).toThrow(error)
  })
})
