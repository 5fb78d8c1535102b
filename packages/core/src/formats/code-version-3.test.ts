import { createGame, deserialize, parseLink, serialize } from '@2048/core'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { outcome } from '../../test/turns'
import { DIGITS, verify } from '../../test/verifier'
import { games, refused } from '../../test/version-3-codes.json'

const errorOf = (...args) => deserialize(...args).error?.code
const { code, options: rules, grid } = games[0]

// A released code opens for ever: never regenerate these.
test.each(games)('version-3 code of $options', ({ code, options, ...result }) => {
  const game = deserialize(code, { expect: options }).value
  expect(outcome(game)).toEqual(result)
  expect(serialize(game)).toBe(code)
  expect(verify(code)).toEqual(result)
  expect(parseLink(`See <https://example.com/replay/%23${code}>.`).value).toEqual(game)
})

test.each(refused)('$fault is $error', ({ code, error }) => {
  expect([errorOf(code), verify(code)]).toEqual([error, error])
})

test("the page's example is the first vector", () => {
  const page = new URL('../../../../docs/reference/game-code-format.md', import.meta.url)
  for (const part of [code, grid]) expect(readFileSync(page, 'utf8')).toContain(part)
})

test('every cut is reported as a cut, and every change in the body as an alteration', () => {
  for (let index = 1; index < code.length; index++) {
    expect(errorOf(code.slice(0, index))).toBe('truncated-code')
    if (index < code.indexOf('M')) continue
    for (const other of `${DIGITS}z`.replace(code[index], '')) {
      expect(errorOf(code.slice(0, index) + other + code.slice(index + 1))).toBe('altered-code')
    }
  }
})

test.each([
  ['merge', { merge: undefined }],
  ['walls', { walls: undefined }],
  ['walls', { walls: rules.walls.slice(1) }],
])('expect refuses another %s, in the code or in itself', (name, change) => {
  const other = { ...rules, ...change }
  const error = {
    code: 'unexpected-start',
    message: `This game code began with an unexpected ${name}.`,
  }
  expect(deserialize(code, { expect: other }).error).toEqual(error)
  expect(deserialize(serialize(createGame(other)), { expect: rules }).error).toEqual(error)
})
