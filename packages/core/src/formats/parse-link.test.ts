import { createGame, endGame, parseLink, serialize } from '@2048/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { playOn } from '../../test/boards'

const classic = playOn(createGame({ seed: 1 }), 60)
const other = serialize(createGame({ seed: 'other' }))
const wrap = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(between)

describe.each([
  ['version 1', classic],
  ['version 2', endGame(playOn(createGame({ seed: 1, powerUps: { swap: 1 } }), 60))],
])('%s', (_, game) => {
  const code = serialize(game)
  const link = `https://example.com/2048/replay/#${code}`

  test.each([
    ['alone', code],
    ['in a link', link],
    ['as a fragment', `#${code}`],
    ['as a named value', `https://example.com/#challenge=${code}`],
    ['in a query', `https://example.com/?game=${code}&x=1#top`],
    ['before a full stop', `${link}.`],
    ['in round brackets', `(${link})`],
    ['in angle brackets', `<${link}>`],
    ['in a sentence', `I got 2048 at last: ${link} and you? #2048`],
    ['in a sentence without spaces', `見て${link}すごい`],
    ['bare in a sentence', `Try ${code} today`],
    ['in emphasis', `_${code}_`],
    ['before a query', `${link}?utm_source=x`],
    ['before a slash', `${link}/`],
    ['with %23 for #', link.replace('#', '%23')],
    ['before an encoded space', `${link}%20nice`],
    ['in a redirector', `https://out.example/?u=${encodeURIComponent(link)}&h=AT0`],
    ['in two redirectors', `https://a.example/?u=${encodeURIComponent(encodeURIComponent(link))}`],
    ['in Markdown, behind a shortened copy', `[${link.slice(0, -20)}…](${link})`],
    ['above a shortened preview', `${link}\n${link.slice(0, -20)}...`],
    ['in HTML', `<a href="${link}">my game</a>`],
    ['in a quoted mail', `> ${wrap(link, 40, '\r\n> ')}\r\n> Bye`],
    ['with zero-width spaces', `#${code.slice(0, 9)}${wrap(code.slice(9), 10, '\u200b')}`],
    ['in a file of UTF-8', Buffer.from(`\ufeffVoilà : ${link}`)],
    ['in a file of UTF-16', Buffer.from(`\ufeff${code}\r\n`, 'utf16le')],
    ['after another code', `Game code: ${other}\nGame code: ${code}\n`],
  ])('a code opens %s', (_, text) => {
    expect(parseLink(text)).toEqual({ ok: true, value: game })
  })

  test('a code opens wherever its lines are wrapped', () => {
    for (let width = 1; width < code.length; width++) {
      expect(parseLink(wrap(code, width, '\n')).value).toEqual(game)
    }
  })

  test('a cut link says so, and what to do', () => {
    for (let length = 2; length < code.length; length++) {
      expect(
        parseLink(`See https://example.com/#${code.slice(0, length)}, it is good`).error,
      ).toEqual({
        code: 'truncated-code',
        message: expect.stringMatching(/cut short\. Copy the whole link/),
      })
    }
  })

  test.each([
    ['a link in lower case', link.toLowerCase(), 'altered-code', /altered\. Copy the whole link/],
    ['a cut code after a whole one', `${other}\n\n${code.slice(0, -9)}`, 'truncated-code', /cut/],
    ['a later version', `${link.replace(/#\d/, '#4')}.`, 'newer-version', /Reload the page/],
    ['a link with no code', 'https://example.com/replay/', 'invalid-code', /Copy the whole link/],
    ['a board', '2 0 / 0 4', 'invalid-code', /not a game code/],
    ['what is not text', null, 'invalid-code', /not a game code/],
  ])('%s is refused', (_, text, code, message) => {
    expect(parseLink(text).error).toEqual({ code, message: expect.stringMatching(message) })
  })

  test('with any damage and any text around it, the result is that game or a refusal', () => {
    const noise = fc.string({ maxLength: 6 })
    fc.assert(
      fc.property(
        noise,
        fc.nat(link.length),
        fc.nat(3),
        noise,
        noise,
        (before, at, lost, put, after) => {
          const result = parseLink(before + link.slice(0, at) + put + link.slice(at + lost) + after)
          if (result.ok) expect(result.value).toEqual(game)
          else expect(result.error.message).toMatch(/Copy the whole link|Reload/)
        },
      ),
      { numRuns: 500 },
    )
  })
})

test("it takes deserialize's options", () => {
  const link = `<https://example.com/#${serialize(classic)}>`
  expect(parseLink(link, { maxMoves: 59 }).error.code).toBe('too-many-moves')
  expect(parseLink(link, { expect: { seed: 2 } }).error.code).toBe('unexpected-start')
  expect(parseLink(link, { maxMoves: -1 }).error.code).toBe('invalid-option')
  expect(parseLink(' '.repeat(6e6) + link).error.code).toBe('too-large')
})
