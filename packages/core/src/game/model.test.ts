import {
  applyAction,
  createGame,
  deserialize,
  endGame,
  getActions,
  getMoves,
  legalMoves,
  rewind,
  serialize,
  undo,
} from '@2048/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anySize, deepFreeze, DIRECTIONS } from '../../test/boards'
import { deal, play, resultOf } from '../../test/plain-game'
import {
  anyOtherRules,
  anyRule,
  anyShortGameOptions,
  anySmallSize,
  anyTurn,
  fitTurn,
  outcome,
  playTurn,
} from '../../test/turns'
import { verify } from '../../test/verifier'

const viaJson = (game) => JSON.parse(JSON.stringify(game))
const viaCode = (game) => deserialize(serialize(game)).value

/** The model starts from the options as they were given, not as the engine resolved them. */
function dealPlain(options) {
  const startTiles = options.startGrid ? 0 : 2
  return deal({ fourChance: 0.1, startScore: 0, startTiles, ...options, ...options.size })
}

/** Plays the steps in the engine and in the model, and returns each game that led to the last. */
function playBoth(options, steps) {
  const trail = [{ game: createGame(options), plain: dealPlain(options) }]
  for (const step of steps) {
    const { game, plain } = trail.at(-1)
    if (step === 'undo') {
      if (trail.length > 1) trail.pop()
      expect(undo(game)).toStrictEqual(trail.at(-1).game)
    } else if (step === 'end') {
      if (plain.ended) expect(endGame(game)).toBe(game)
      else trail.push({ game: endGame(game), plain: { ...plain, ended: true } })
    } else if (step === 'store') {
      trail.at(-1).game = deepFreeze(viaJson(game))
    } else {
      const next = { game: playTurn(game, step), plain: play(plain, fitTurn(game, step)) }
      if (next.plain) trail.push(next)
      else expect(next.game).toBe(game)
    }
    expect(outcome(trail.at(-1).game)).toEqual(resultOf(trail.at(-1).plain))
  }
  return trail
}

function expectOneHistory({ game, plain }) {
  expect(viaJson(game)).toStrictEqual(game)
  expect(viaCode(game)).toStrictEqual(game)
  expect(verify(serialize(game))).toEqual(resultOf(plain))
  const actions = getActions(game)
  const replayed = actions.reduce(applyAction, createGame(game.options))
  expect(plain.ended ? endGame(replayed) : replayed).toStrictEqual(game)
  expect(getMoves(game)).toEqual(actions.flatMap(({ direction }) => direction ?? []))
}

test.each([
  ['classic games', anyShortGameOptions, 100, 120],
  ['other rules on small boards', anyOtherRules(anySmallSize), 120, 120],
  ['other rules on any board', anyOtherRules(anySize), 60, 25],
])(
  '%s agree with the model through turns, endings, undo and storage',
  (_, anyOptions, numRuns, maxLength) => {
    const anyStep = fc.oneof(
      { weight: 30, arbitrary: anyTurn },
      { weight: 5, arbitrary: fc.constant('undo') },
      { weight: 1, arbitrary: fc.constantFrom('end', 'store') },
    )
    const seen = new Set()
    fc.assert(
      fc.property(anyOptions, fc.array(anyStep, { maxLength, size: 'max' }), (options, steps) => {
        const trail = playBoth(options, steps)
        let won = false
        for (const { game, plain } of trail) {
          won ||= Math.max(...plain.cells) >= game.options.target
          const { endReason } = resultOf(plain)
          expect([game.won, game.over]).toEqual([won, endReason !== null])
          expect(legalMoves(game)).toEqual(DIRECTIONS.filter((direction) => play(plain, direction)))
          seen.add(endReason).add(getActions(game).at(-1)?.type)
        }
        expectOneHistory(trail.at(-1))
      }),
      { numRuns },
    )
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'ended',
        'stuck',
        'swap',
        'remove',
        ...(maxLength > 100 ? ['move-limit'] : []),
      ]),
    )
  },
)

test.each([
  [{}, 4],
  [{ merge: 'fibonacci', walls: [{ row: 0, column: 3 }] }, 3],
])('long games of %j rewind, undo and reopen across checkpoints', (rules, earnedBy) => {
  const anyOptions = fc.record({
    size: fc.constant({ rows: 6, columns: 7 }),
    seed: fc.string(),
    powerUps: fc.record({
      swap: fc.constant({ start: 1, earnedBy, max: 3 }),
      remove: anyRule(rules.merge),
    }),
  })
  fc.assert(
    fc.property(
      anyOptions,
      fc.array(anyTurn, { minLength: 900, maxLength: 900 }),
      (options, turns) => {
        const trail = playBoth({ ...options, ...rules }, turns)
        expect(trail.length).toBeGreaterThan(520)
        expectOneHistory(trail.at(-1))
        const last = viaJson(endGame(trail.at(-1).game))
        for (const count of [0, 1, 254, 255, 256, 257, 258, 511, 512, 513, trail.length - 2]) {
          const { game } = trail[count]
          expect(rewind(last, count)).toStrictEqual(game)
          expect(undo(trail[count + 1].game)).toStrictEqual(game)
          expect(undo(endGame(game))).toStrictEqual(game)
        }
      },
    ),
    { numRuns: 2 },
  )
})
