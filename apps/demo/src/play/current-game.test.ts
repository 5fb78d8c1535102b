// @vitest-environment jsdom
import { createGame, endGame, legalMoves, rewind, serialize } from '@2048/core'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { branch, codes, entry, fileGame, fileText, played } from '../../test/games'
import { library, newDevice, newTab, startAt, switchTo, wait } from '../../test/play-page'
import { isHeldBack } from '../daily/lock'
import { boardOf } from '../games/boards'
import { rematchHash } from './rematch'

beforeEach(async () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  await startAt('2030-01-02T19:00-08:00')
})

const codeOn = (tab) => serialize(tab.game)
const listed = async () => (await library.games()).map(({ moves }) => moves).sort((a, b) => a - b)
const idWith = async (moves) => (await library.games()).find((game) => game.moves === moves).id
const daily = (moves, day = '2030-01-02') => played(`daily-${day}`, moves)

describe('Resume', () => {
  test('leaves another board and its Best untouched', async () => {
    await library.addGames([entry(played('a', 30))])
    const tab = await newTab('board=5x5')
    const own = tab.play(6)
    await tab.load(`resume=${await idWith(30)}`)
    expect([tab.hash, tab.game.moveCount, tab.api.ranked]).toEqual(['', 30, true])
    await tab.choose('5x5')
    expect([codeOn(tab), tab.api.best]).toEqual([serialize(own), own.score])
  })

  test('of a timed game keeps its moves and its clock through a change of board', async () => {
    const tab = await newTab('timed')
    tab.play(12)
    await wait(100_000)
    tab.press('restart')
    await tab.load(`resume=${await idWith(12)}`)
    tab.play(5)
    await wait(20_000)
    await tab.choose('3x3')
    await tab.choose('4x4')
    expect([tab.game.moveCount, tab.secondsLeft, tab.api.ranked]).toEqual([17, 60, true])
    expect(await listed()).toEqual([17])
  })

  test('makes the game that it replaced the one to restore', async () => {
    const tab = await newTab()
    tab.play(30)
    tab.press('restart')
    const replaced = tab.play(5)
    await wait()
    await tab.load(`resume=${await idWith(30)}`)
    tab.play(3)
    expect(serialize(tab.press('restore'))).toBe(serialize(replaced))
  })

  test('of a game that autoplay moved in sets no Best, even once it is deleted', async () => {
    await library.addGames([entry(played('a', 30), { aids: ['autoplay'] })])
    const tab = await newTab(`resume=${await idWith(30)}`)
    await library.deleteGame(await idWith(30))
    tab.play(5)
    await wait()
    expect(await library.games()).toMatchObject([{ moves: 35, aids: ['autoplay'] }])
    expect(library.bests.get()).toEqual({})
  })
})

describe('a side game', () => {
  const from = (seed) => `from=${serialize(played(seed, 20))}`

  test('is each tab’s own, and a new tab goes on with the last', async () => {
    const first = await newTab(from('a'))
    const own = first.play(3)
    await wait()
    const last = (await newTab(from('b'))).play(5)
    await wait()
    await first.load()
    expect([first.hash, codeOn(first)]).toEqual(['continued', serialize(own)])
    expect(codeOn(await newTab('continued'))).toBe(serialize(last))
  })

  test('that a release saved for all tabs opens', async () => {
    const code = serialize(createGame({ startGrid: [[2, 4, 0]] }))
    localStorage.setItem(
      'g2048:["continued",4,2048,0.1,2,0,null,null]:game',
      JSON.stringify({ version: 1, code, paused: false, ranked: false }),
    )
    expect(codeOn(await newTab('continued'))).toBe(code)
  })
})

describe('the daily', () => {
  test.each([
    ['daily', '2030-01-02', false],
    ['daily=2030-01-03', '2030-01-03', false],
    ['daily=2030-01-01', '2030-01-01', true],
  ])('at #%s is that of %s', async (hash, day, late) => {
    const tab = await newTab(hash)
    tab.play(3)
    await wait()
    const [game] = await library.games()
    expect([game.day, !!game.late, game.ownDate]).toEqual([day, late, true])
  })

  test.each([
    ['2030-01-04', 'not open yet'],
    ['2030-02-30', 'no date'],
  ])('of %s says why it is today’s', async (day, cause) => {
    const { visit } = await newTab(`daily=${day}`)
    expect(visit).toMatchObject({ day: '2030-01-02', problem: expect.stringContaining(cause) })
  })

  test.each([
    [0, '2030-01-03'],
    [5, '2030-01-02'],
  ])('with %i moves at midnight is that of %s', async (moves, day) => {
    const tab = await newTab('daily')
    tab.play(moves)
    await wait(5 * 3_600_000)
    await tab.navigate(() => tab.current.checkDate())
    expect(tab.visit.day).toBe(day)
    expect((await tab.load()).visit.day).toBe(day)
  })

  test('takes no key before an imported try is on the board', async () => {
    const result = endGame(daily(9))
    await library.take(fileText([fileGame(result, { mode: 'daily' })]))
    const tab = await newTab()
    const states = []
    tab.current.subscribe(() => states.push(tab.visit.props.game))
    await tab.goTo('daily')
    expect([states[0], codeOn(tab)]).toEqual([null, serialize(result)])
  })

  test('shows the first try, when that arrives from another device', async () => {
    const tab = await newTab('daily')
    tab.play(9)
    const first = branch(daily(9), 0, 3)
    await library.take(fileText([fileGame(first, { mode: 'daily' })]))
    expect(codeOn(await tab.focus())).toBe(serialize(first))
  })

  test('stays spent once it has been deleted, on a device that imports that too', async () => {
    const tab = await newTab('daily')
    tab.play(9)
    const result = serialize(tab.press('end'))
    await wait()
    await library.deleteGame(await idWith(9))
    expect(await library.latestGames(1)).toEqual([])
    const file = await library.exported()
    await switchTo(newDevice())
    await library.take(file)
    expect([codeOn(await newTab('daily')), await library.latestGames(1)]).toEqual([result, []])
  })

  test.each([
    ['today’s, not begun', undefined, '2030-01-02', true],
    ['tomorrow’s', undefined, '2030-01-03', true],
    ['a past day’s, not begun', undefined, '2030-01-01', false],
    ['a past day’s, imported under way', daily(5, '2030-01-01'), '2030-01-01', true],
    ['today’s, over', endGame(daily(5)), '2030-01-02', false],
  ])('that is %s', async (_, ownTry, day, heldBack) => {
    if (ownTry) await library.addGames([entry(ownTry, { mode: 'daily' })])
    const friends = daily(30, day)
    expect(await isHeldBack(friends)).toBe(heldBack)
    const { visit } = await newTab(`from=${serialize(friends)}`)
    expect(visit.mode).toBe(heldBack ? 'daily' : 'position')
  })
})

describe('a challenge', () => {
  test('is answered against the score that was sent, whatever the sender plays later', async () => {
    const tab = await newTab()
    const sent = tab.play(20)
    const link = await tab.send()
    tab.play(60)
    const answer = branch(sent, 0, 40)
    const reply = link.replace('challenge=', `answer=${serialize(answer)}&to=`)
    for (const hash of [reply, `${link}.`, reply.replaceAll('&', '&amp;')]) {
      const { opened, rival } = (await tab.goTo(hash)).visit
      expect(opened.challenge).toMatchObject({
        sent: { score: sent.score, mine: true },
        answers: [{ score: answer.score }],
      })
      expect(rival).toBeUndefined()
      tab.play(2)
    }
  })

  test('that is timed has the time that was left, on another device too', async () => {
    const hash = `challenge=${serialize(endGame(played('a', 50)))}`
    const tab = await newTab(hash)
    tab.play(5)
    await wait(70_000)
    tab.close()
    const file = await library.exported()
    await switchTo(newDevice())
    await library.take(file)
    const later = await newTab(hash)
    expect([later.game.moveCount, later.secondsLeft]).toEqual([5, 110])
  })

  test.each([
    ['sent before its end is timed', played('a', 9), '&timed&autoplay', 180, true],
    ['that was finished early has no clock', endGame(played('a', 9)), '', undefined, undefined],
  ])('%s, when it is resumed too', async (_, game, facts, timeLimit, autoplay) => {
    const expected = { props: { timeLimit }, rival: { by: 'f1', autoplay } }
    const tab = await newTab(`challenge=${serialize(game)}&by=f1${facts}`)
    expect(tab.visit).toMatchObject(expected)
    tab.play(4)
    await wait()
    expect((await tab.load(`resume=${await idWith(4)}`)).visit).toMatchObject(expected)
    expect((await tab.load()).visit).toMatchObject(expected)
  })

  test('has a rematch with its rules, on a new deal that a reload keeps', async () => {
    const tab = await newTab('timed&board=cross')
    const sent = tab.play(9)
    await tab.goTo(await tab.send({ timed: true }))
    await tab.goTo(rematchHash(tab.visit.sent))
    const rematch = tab.play(2)
    expect(rematch.options.seed).not.toBe(sent.options.seed)
    await tab.load()
    expect([tab.hash, codeOn(tab)]).toEqual(['timed&board=cross', serialize(rematch)])
  })

  test('to a daily is the one try at it, with a score to beat', async () => {
    const tab = await newTab(`challenge=${serialize(daily(50))}`)
    expect(tab.visit).toMatchObject({ mode: 'daily', rival: { game: { score: daily(50).score } } })
    const own = tab.play(9)
    expect(codeOn(await tab.goTo('daily'))).toBe(serialize(own))
  })
})

test.each([
  ['challenge=1z434', 'cut short'],
  ['from=1z434', 'cut short'],
  [`answer=${serialize(played('a', 9))}`, 'answer cannot be opened'],
  [`answer=${serialize(played('a', 9))}&to=${serialize(played('b', 9))}`, 'not to the challenge'],
  ['resume=nothing', 'not in this browser’s library'],
  ['board=moon', 'not one of ours'],
])('#%s says what is wrong, over the player’s own game', async (hash, cause) => {
  const tab = await newTab()
  const own = tab.play(4)
  await tab.goTo(hash)
  expect(tab.visit.problem).toContain(cause)
  expect(codeOn(tab)).toBe(serialize(own))
})

test.each([
  ['{"rows":3,"columns":5}', '3x5', 'board=3x5'],
  ['{"rows":99,"columns":4}', '4x4', ''],
  ['{"rows":3,"columns":3}', '3x3', 'board=3x3'],
  ['{"rows":6,"columns":6,"board":"cross"}', 'cross', 'board=cross'],
])('a stored choice of %s opens its board', async (choice, id, hash) => {
  localStorage.setItem('site:size', choice)
  const tab = await newTab()
  expect([boardOf(tab.game).id, tab.hash]).toEqual([id, hash])
})

describe('the game that was left', () => {
  test.each(['timed&board=5x5', 'power-ups'])('at #%s opens in a new tab', async (hash) => {
    const tab = await newTab(hash)
    const left = serialize(tab.play(4))
    await tab.goTo('daily')
    tab.close()
    const later = await newTab()
    expect([later.hash, codeOn(later)]).toEqual([hash, left])
  })

  test('opens in a new tab after Resume', async () => {
    await library.addGames([entry(played('a', 30, { size: 5 }))])
    const tab = await newTab(`resume=${await idWith(30)}`)
    tab.close()
    expect((await newTab()).game.moveCount).toBe(30)
  })

  test('is where Back leads, across boards and modes', async () => {
    const tab = await newTab()
    const games = [serialize(tab.play(3))]
    games.push(serialize((await tab.choose('5x5')).play(4)))
    games.push(serialize((await tab.goTo('timed')).play(5)))
    await tab.choose('cross')
    for (const game of games.toReversed()) expect(codeOn(await tab.back())).toBe(game)
  })
})

describe('a 3 × 3 game that an earlier release dealt', () => {
  const released = played('a', 12, { size: 3 })

  test('is on the board and sets its Best, and the next is played to 256', async () => {
    localStorage.setItem('site:size', '{"rows":3,"columns":3}')
    const save = JSON.stringify({ version: 1, code: serialize(released), ranked: true })
    localStorage.setItem('g2048:["classic",3,2048,0.1,2,0,null,null]:game', save)
    const tab = await newTab()
    expect(codeOn(tab)).toBe(serialize(released))
    const { score } = tab.play(5)
    await tab.navigate(() => tab.api.restart())
    expect([tab.hash, tab.game.options.target]).toEqual(['board=3x3', 256])
    expect(library.bests.get()).toEqual({ 'classic 3x3': score })
  })

  test('is imported, and resumes with its rank through a reload', async () => {
    await library.take(fileText([fileGame(released)]))
    const tab = await (await newTab(`resume=${await idWith(12)}`)).load()
    expect([codeOn(tab), tab.api.ranked]).toEqual([serialize(released), true])
  })
})

test('a game that two tabs play two ways is kept twice, and saving comes to rest', async () => {
  const first = await newTab()
  const fork = first.play(9)
  await wait()
  const tabs = [first, await newTab()]
  const ways = tabs.map((tab, way) => tab.press('move', legalMoves(fork)[way]))
  for (let round = 0; round < 4; round++) await wait()
  expect(codes(await library.games())).toEqual(codes(ways))
  const stored = { ...localStorage }
  await wait()
  await wait()
  expect({ ...localStorage }).toEqual(stored)
})

test('a copy that only the board’s save holds moves to the library', async () => {
  await library.catchUp()
  const [own, other] = [played('a', 30), branch(played('a', 30), 9, 5)]
  const [save, copy] = [own, other].map((game) => ({ code: serialize(game), ranked: true }))
  const text = JSON.stringify({ version: 1, ...save, others: [copy] })
  localStorage.setItem('g2048:["classic",4,2048,0.1,2,0,null,null]:game', text)
  const tab = await newTab()
  await wait()
  await wait()
  expect([codeOn(tab), tab.api.otherCopies]).toEqual([save.code, []])
  expect(codes(await library.games())).toEqual([copy.code])
})

test('a game that a release saved under another board leaves it, and is kept', async () => {
  const save = JSON.stringify({ version: 1, code: serialize(played('a', 30)), ranked: true })
  localStorage.setItem('g2048:["classic",5,2048,0.1,2,0,null,null]:game', save)
  const tab = await newTab('board=5x5')
  expect([tab.game.rows, await listed()]).toEqual([5, [30]])
})

test('the board takes an imported copy that has gone further, but not after an undo', async () => {
  const tab = await newTab()
  const own = tab.play(15)
  const further = played(own.options.seed, 40)
  await library.take(fileText([fileGame(further)]))
  expect(codeOn(await tab.focus())).toBe(serialize(further))
  await library.take(fileText([fileGame(branch(further, 39, 5))]))
  tab.press('undo')
  expect(codeOn(await tab.focus())).toBe(serialize(rewind(further, 39)))
})
