import { applyAction, createGame, endGame, getMoves, rewind, serialize, toGrid } from '@2048/core'
import { openSupplied, snapshotOf } from '@2048/core/internal'
import { ar, de } from '@2048/react/locales'
import { Replay } from '@2048/react/replay'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { useState } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { button, part, tableGrid } from '../../test/mount'

const GAME = playOn(createGame({ seed: 'replay' }), 30)
const CODE = serialize(GAME)

const expectAt = (at, game = GAME) => expect(tableGrid()).toEqual(toGrid(rewind(game, at)))
const click = (name) => fireEvent.click(button(name))
const press = (key, target = part('board')) => fireEvent.keyDown(target, { key })

/** One commit for each tick, as in a browser. */
function wait(ms) {
  for (let passed = 0; passed < ms; passed += 20) act(() => vi.advanceTimersByTime(20))
}

afterEach(() => vi.useRealTimers())

test('it opens on the end, and the buttons, the slider and the keys choose a turn', () => {
  render(<Replay code={`https://example.org/replay/#${CODE}`} />)
  expectAt(30)
  expect(part('caption')).toHaveTextContent('Latest position')
  expect(button('Next move')).toHaveAttribute('aria-disabled', 'true')
  click('Next move')
  click('Previous move')
  expectAt(29)
  click('First move')
  press('ArrowLeft')
  expectAt(0)
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) press(key)
  expectAt(2)
  const slider = screen.getByRole('slider', { name: 'Move' })
  fireEvent.change(slider, { target: { value: 12 } })
  press('ArrowRight', slider)
  expectAt(12)
  expect(slider).toHaveAttribute('aria-valuetext', `Move 13 of 30. Move ${getMoves(GAME)[12]}`)
  expect(part('score')).toHaveTextContent(rewind(GAME, 12).score)
  click('Last move')
  expectAt(30)
})

test('it plays from the start at the chosen speed, pauses, and stops at the end', () => {
  vi.useFakeTimers()
  render(<Replay game={GAME} />)
  click('Play')
  wait(1000)
  expectAt(5)
  press(' ')
  wait(400)
  expectAt(5)
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: 500 } })
  click('Play')
  wait(100)
  expectAt(30)
  expect(button('Play')).toBeVisible()
})

test('a host may own the turn, and its own jump pauses the replay', () => {
  vi.useFakeTimers()
  function Host() {
    const [at, setAt] = useState(3)
    return (
      <Replay game={GAME} at={at} onSeek={setAt}>
        <button onClick={() => setAt(20)}>Jump</button>
      </Replay>
    )
  }
  render(<Host />)
  click('Play')
  wait(400)
  expectAt(5)
  click('Jump')
  wait(400)
  expectAt(20)
  expect(button('Play')).toBeVisible()
})

test('the turn holds while the game grows, and starts afresh for another game', () => {
  const view = render(<Replay game={rewind(GAME, 10)} defaultAt={4} />)
  click('Next move')
  view.rerender(<Replay code={CODE} defaultAt={4} />)
  expectAt(5)
  const other = playOn(createGame({ seed: 'other' }), 8)
  view.rerender(<Replay game={other} defaultAt={4} />)
  expectAt(4, other)
  view.rerender(<Replay game={other} at={99} />)
  expectAt(8, other)
})

test.each([
  [CODE.slice(0, -5), 'cut short'],
  ['<b>nonsense</b>', 'not a game code'],
  ['', 'not a game code'],
])('the code "%s" gives its cause in place of the board', (code, cause) => {
  const view = render(<Replay code={code} />)
  expect(screen.getByRole('alert')).toHaveTextContent(RegExp(`does not open.*${cause}`))
  expect(part('board')).toBeNull()
  view.rerender(<Replay code={CODE} />)
  expectAt(30)
})

test.each([
  [-3, 0],
  [2.4, 2],
  [29.6, 30],
  [NaN, 30],
])('the turn %d shows the turn %d', (at, shown) => {
  render(<Replay code={CODE} at={at} />)
  expectAt(shown)
})

test("a contest's round that has no seed yet says so, where a step back would throw", () => {
  render(<Replay game={openSupplied({}, snapshotOf(GAME), [])} defaultAt={0} />)
  expect(screen.getByRole('alert')).toHaveTextContent('only when it is over')
})

test('without a game the board is empty', () => {
  render(<Replay code={null} />)
  expect(new Set(tableGrid().flat())).toEqual(new Set([0]))
})

test('a power-up is named, its tiles are ringed, and an ending says why', () => {
  const early = playOn(createGame({ seed: 1, powerUps: { swap: 1 } }), 20)
  const [from] = early.tiles
  const to = early.tiles.find(({ value }) => value !== from.value)
  render(<Replay game={endGame(applyAction(early, { type: 'swap', from, to }))} />)
  expect(part('caption')).toHaveTextContent('Game over The round was ended.')
  click('Previous move')
  expect(part('caption')).toHaveTextContent(`Move 21 of 21 Swap: ${from.value}, ${to.value}`)
  expect(document.querySelectorAll('[data-picked=swap]')).toHaveLength(2)
})

test('keys are heard where `keyboard` says', () => {
  const view = render(<Replay game={GAME} />)
  press('ArrowLeft', document.body)
  view.rerender(<Replay game={GAME} keyboard="off" />)
  press('ArrowLeft')
  expectAt(30)
  view.rerender(<Replay game={GAME} keyboard="global" />)
  press('ArrowLeft', document.body)
  press(' ', button('First move'))
  expectAt(29)
})

test('it speaks the locale, and its buttons keep their order in Arabic', () => {
  const view = render(<Replay game={GAME} at={0} locale={de} labels={{ play: 'Los' }} />)
  expect(part('caption')).toHaveTextContent('Zug 1 von 30')
  expect(button('Los')).toBe(part('play'))
  view.rerender(<Replay game={GAME} locale={ar} />)
  expect(part('transport')).toHaveAttribute('dir', 'ltr')
})

test("a server's HTML has the board, and no inline style for a strict CSP to drop", () => {
  const html = renderToString(<Replay code={CODE} />)
  expect(html.match(/data-2048="tile"/g)).toHaveLength(GAME.tiles.length)
  expect(html).not.toContain('style=')
})
