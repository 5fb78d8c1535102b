import { Board2048, Game2048, useClock } from '@2048/react'
import { createGame, move, rewind } from '@2048/react/core'
import { fireEvent, within } from '@testing-library/react'
import { useState } from 'react'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { createWorld, wakeTabs } from '../../test/devices'
import { part } from '../../test/mount'
import { pass } from '../../test/storage'

let world, laptop, phone
beforeEach(() => {
  vi.useFakeTimers()
  world = createWorld()
  ;[laptop, phone] = [world.addDevice(), world.addDevice()]
})

async function opened(device, moves = 0, props = {}) {
  const tab = device.open({ size: 8, ...props })
  await pass(2000)
  tab.play(moves)
  await pass(2000)
  return tab
}

async function settle() {
  for (let round = 0; round < 2; round++) {
    wakeTabs()
    await pass(3000)
  }
}

/** The laptop plays offline from move 10 to 260, while the phone plays one move. */
async function conflict(props) {
  const a = await opened(laptop, 10, props)
  const b = await opened(phone)
  laptop.failing = 'all'
  a.play(250)
  b.play(1, 1)
  const [long, short] = [a.api.game, b.api.game]
  await pass(3000)
  laptop.failing = undefined
  await settle()
  return { a, b, long, short }
}

describe('two copies that went different ways', () => {
  test('each stay on their board, and are offered on the other for good', async () => {
    const { a, b, long, short } = await conflict()
    expect(a.api).toMatchObject({ game: long, otherCopies: [short], canRestore: false })
    expect(b.api).toMatchObject({ game: short, otherCopies: [long], best: long.score })
    b.play(50)
    b.call('restart')
    b.play(30)
    b.close()
    a.close()
    await pass(86_400_000)
    expect((await opened(phone)).api.otherCopies).toEqual([long])
  })

  test('change places on a switch, with their clock and rank', async () => {
    let seconds
    const Seconds = () => void (seconds = useClock().elapsed)
    const a = await opened(laptop, 5, { children: <Seconds /> })
    await pass(60_000)
    laptop.failing = 'all'
    a.play(1)
    const b = await opened(phone, 1)
    b.call('load', playOn(createGame({ size: 8 }), 7))
    b.play(1)
    b.close()
    laptop.failing = undefined
    await opened(phone)
    await settle()
    const [own, [other]] = [a.api.game, a.api.otherCopies]
    const before = seconds
    a.call('switchTo', other)
    expect(a.api).toMatchObject({ game: other, ranked: false, otherCopies: [own] })
    expect(seconds).toBeLessThan(5)
    a.call('switchTo', own)
    expect(a.api).toMatchObject({ game: own, ranked: true, otherCopies: [other] })
    expect(seconds).toBe(before)
  })

  test('are one again after a discard, which an idle board follows', async () => {
    const { a, b, long } = await conflict()
    a.call('discard', a.api.otherCopies[0])
    await settle()
    for (const { api } of [a, b]) expect(api).toMatchObject({ game: long, otherCopies: [] })
  })

  test('a discarded copy returns if someone plays on in it', async () => {
    const { a, b, long } = await conflict()
    a.call('discard', a.api.otherCopies[0])
    await pass(3000)
    b.play(1)
    const { game } = b.api
    await settle()
    expect([a.api.game, a.api.otherCopies, b.api.game]).toEqual([long, [game], game])
  })

  test('both stay if each board discards the other at once', async () => {
    const { a, b, long, short } = await conflict()
    for (const tab of [a, b]) tab.call('discard', tab.api.otherCopies[0])
    await settle()
    expect(a.api).toMatchObject({ game: long, otherCopies: [short] })
  })

  test('a copy goes once the board has all of its turns', async () => {
    const { a, short } = await conflict()
    a.call('resume', rewind(short, 10))
    expect(a.api.otherCopies).toEqual([short])
    a.call('move', short.lastMove.direction)
    expect(a.api.otherCopies).toEqual([])
  })

  test('a copy that is not among them is neither shown nor discarded', async () => {
    const { a, long, short } = await conflict()
    for (const action of ['switchTo', 'discard']) a.call(action, rewind(short, 3))
    expect(a.api).toMatchObject({ game: long, otherCopies: [short] })
  })

  test('a slip on New game can be taken back after the other device has written', async () => {
    const { a, b, long } = await conflict()
    a.call('restart')
    await settle()
    b.play(1)
    await settle()
    a.call('restore')
    expect(a.api.game).toEqual(long)
  })
})

test('a slot holds ten other copies, the longest first', async () => {
  for (const moves of [5, 12, 1, 9, 3, 11, 7, 2, 10, 8, 6, 4]) {
    laptop.failing = 'all'
    const tab = await opened(laptop, moves)
    laptop.failing = undefined
    await settle()
    tab.close()
  }
  const { api } = await opened(phone)
  expect(api.game.moveCount).toBe(4)
  expect(api.otherCopies.map(({ moveCount }) => moveCount)).toEqual([
    12, 11, 10, 9, 8, 7, 6, 5, 3, 2,
  ])
})

test('a long game that could not be read is offered until the player chooses', async () => {
  const first = await opened(phone, 300)
  const { game } = first.api
  first.close()
  laptop.failing = 'all'
  const tab = await opened(laptop, 1)
  laptop.failing = undefined
  tab.play(20)
  await pass(3000)
  tab.play(20)
  expect(tab.api).toMatchObject({ game: { moveCount: 41 }, otherCopies: [game] })
})

test.each([
  ['undo', { game: { moveCount: 29 } }],
  ['restart', { game: { moveCount: 0 }, canRestore: true }],
])('an idle board follows %s, and asks nothing', async (action, expected) => {
  const [a, b] = [await opened(laptop, 30), await opened(phone)]
  a.call(action)
  await settle()
  expect(b.api).toMatchObject({ ...expected, otherCopies: [] })
})

test('two devices that write in the same instant both keep their turns', async () => {
  const [a, b] = [await opened(laptop, 10), await opened(phone)]
  a.play(3)
  b.play(2, 1)
  const games = [a.api.game, b.api.game]
  await pass(5000)
  for (const tab of [a, b]) tab.close()
  const { api } = await opened(world.addDevice())
  expect([api.game, ...api.otherCopies]).toEqual(expect.arrayContaining(games))
})

describe('what an adapter has not confirmed', () => {
  test.each([
    ['online', undefined],
    ['offline', 'all'],
  ])('opens on the next visit %s, with the best, and leaves no key behind', async (_, failing) => {
    const tab = await opened(laptop, 10)
    laptop.failing = 'all'
    tab.play(200)
    const { game } = tab.api
    tab.close()
    laptop.failing = failing
    const next = await opened(laptop)
    expect(next.api).toMatchObject({ game, best: game.score, otherCopies: [] })
    laptop.failing = undefined
    await settle()
    expect([(await opened(phone)).api.game, laptop.local.size]).toEqual([game, 0])
  })

  test.each([0, 260, 600])('includes a move that is left after %i ms', async (ms) => {
    const tab = await opened(laptop, 10)
    tab.play(1)
    await pass(ms)
    tab.play(1)
    tab.close()
    expect((await opened(laptop)).api.game.moveCount).toBe(12)
  })

  test('is sent by a board with other options, for every tab that left some', async () => {
    laptop.failing = 'all'
    const tabs = [await opened(laptop), await opened(laptop)]
    const games = tabs.map((tab, index) => {
      tab.play(9 - index)
      tab.close()
      return tab.api.game
    })
    laptop.failing = undefined
    await opened(laptop, 0, { size: 4 })
    await pass(5000)
    const { api } = await opened(phone)
    expect([api.game, ...api.otherCopies]).toEqual(expect.arrayContaining(games))
    expect(laptop.local.size).toBe(0)
  })

  test('is nothing for a page that closes once its moves are saved', async () => {
    const tab = await opened(laptop, 9)
    tab.close()
    expect(laptop.local.size).toBe(0)
  })

  test('does not pile up over many visits with no network', async () => {
    laptop.failing = 'all'
    for (let visit = 0; visit < 5; visit++) (await opened(laptop, 9)).close()
    expect(laptop.local.size).toBeLessThanOrEqual(2)
    expect((await opened(laptop)).api.game.moveCount).toBe(45)
  })

  test('is shared by two tabs with no network, so that they do not go different ways', async () => {
    laptop.failing = 'all'
    const [one, other] = [await opened(laptop), await opened(laptop)]
    one.play(9)
    await pass(20_000)
    expect(other.api).toMatchObject({ game: one.api.game, otherCopies: [] })
  })

  test('is no local save of the same key', async () => {
    laptop.failing = 'all'
    const tab = await opened(laptop, 9)
    tab.close()
    expect((await opened(laptop, 0, { local: true })).api.game.moveCount).toBe(0)
    expect((await opened(laptop)).api.game.moveCount).toBe(9)
  })
})

test('no controlled game that was helped on either device sets the best after a reload', async () => {
  function Host({ first, ...props }) {
    const [game, setGame] = useState(first)
    return <Game2048 {...props} size={undefined} game={game} onGameChange={setGame} />
  }
  const games = []
  for (const device of [laptop, phone]) {
    const tab = await opened(device, 0, { Host, first: createGame() })
    tab.call('load', playOn(createGame(), 30))
    await pass(2000)
    games.push(tab.api.game)
    tab.close()
  }
  for (const first of games) {
    const { api } = await opened(laptop, 3, { Host, first })
    expect(api).toMatchObject({ ranked: false, best: 0 })
  }
})

describe('the notice', () => {
  const buttonNamed = (name) => within(part('save-notice')).getByRole('button', { name })

  test('shows and speaks the other copy, and switches to it', async () => {
    const { a, long, short } = await conflict({ Host: Board2048 })
    const text = `There is another copy of your game: score ${short.score}, 11 moves.`
    expect(part('save-notice')).toHaveTextContent(text)
    expect(part('announcer')).toHaveTextContent(text)
    fireEvent.click(buttonNamed('Switch to it'), { detail: 1 })
    expect(part('board')).toHaveFocus()
    fireEvent.click(buttonNamed('Switch to it'), { detail: 1 })
    expect(a.api).toMatchObject({ game: short, otherCopies: [long] })
    fireEvent.click(buttonNamed('Discard it'))
    expect([a.api.otherCopies, part('save-notice')]).toEqual([[], null])
  })

  test('can be hidden, which discards nothing, until there is more to say', async () => {
    const { a, short } = await conflict({ Host: Board2048 })
    fireEvent.click(buttonNamed('Hide'))
    a.play(1)
    await pass(2000)
    expect(part('save-notice')).not.toBeVisible()
    laptop.failing = 'all'
    a.play(1)
    await pass(2000)
    expect(part('save-notice')).toBeVisible()
    expect(a.api.otherCopies).toEqual([short])
  })

  test('says that saving has failed, until it works', async () => {
    const tab = await opened(laptop, 0, { Host: Board2048 })
    laptop.failing = 'writes'
    tab.play(1)
    await pass(2000)
    expect(part('save-notice')).toHaveTextContent('could not be saved')
    expect(part('announcer')).toHaveTextContent('could not be saved')
    laptop.failing = undefined
    await settle()
    expect(part('save-notice')).toBeNull()
  })

  test.each([
    ['with saveNotice={false}', { Host: Board2048, saveNotice: false }],
    ['without a Board', {}],
  ])('is left to the host %s', async (_, props) => {
    const { a } = await conflict(props)
    expect([a.api.otherCopies.length, part('save-notice')]).toEqual([1, null])
  })
})

test('a host’s first game does not compete with a save that is read late', async () => {
  const { api } = await opened(phone, 30)
  laptop.failing = 'all'
  const defaultGame = move(playOn(createGame({ size: 8 }), 5), 'left')
  const tab = await opened(laptop, 0, { defaultGame })
  laptop.failing = undefined
  await settle()
  expect(tab.api).toMatchObject({ game: api.game, otherCopies: [] })
})
