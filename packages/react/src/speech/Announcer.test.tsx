import { fireEvent, screen } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { mount, NEAR_BOTH, NEAR_LOSS, NEAR_WIN, spoken, tableGrid } from '../../test/mount'

beforeEach(() => {
  vi.useFakeTimers()
})

const press = (key) => fireEvent.keyDown(screen.getByRole('application'), { key })

function hear(key) {
  vi.advanceTimersByTime(1000)
  press(key)
  return spoken()
}

test('tells the merges, the new tile and the score, then undo and restart', () => {
  mount({ startGrid: [[4, 4]], fourChance: 0 })
  expect(spoken()).toBe('')
  expect(hear('b')).toBe('Row 1: 4, 4. Score 0.')
  expect(hear('ArrowRight')).toBe(
    'Moved right. Merged 8. New 2 at row 1, column 1. Score 8. Game over',
  )
  expect(hear('u')).toBe('Undone. Score 0.')
  expect(hear('r')).toMatch(/^New game\./)
})

test('the tile label names tiles in a move too', () => {
  mount({
    startGrid: [[4, 4]],
    fourChance: 0,
    labels: { tile: (value) => `level ${Math.log2(value)}` },
  })
  expect(hear('ArrowLeft')).toContain('Merged level 3. New level 1 at')
})

test('a blocked move is heard each time', () => {
  mount({ startGrid: NEAR_WIN })
  const first = hear('ArrowUp')
  const second = hear('ArrowUp')
  expect([first, second.trim()]).toEqual(['Cannot move up.', 'Cannot move up.'])
  expect(second).not.toBe(first)
})

test.each([
  [NEAR_WIN, 'You win! Press Enter to keep playing.'],
  [NEAR_LOSS, 'Game over'],
  [NEAR_BOTH, 'You win! Game over'],
])('the outcome is told, and again for a key that it drops: %#', (startGrid, outcome) => {
  mount({ startGrid })
  expect(hear('ArrowLeft')).toContain(`. ${outcome}`)
  expect(hear('ArrowDown')).toBe(outcome)
})

test('of a burst, only the first and the last move are spoken', () => {
  const view = mount({ size: 8, seed: 1 })
  const heard = new Set([hear('ArrowLeft')])
  for (let turn = 0; turn < 40; turn++) {
    vi.advanceTimersByTime(50)
    press(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][turn % 4])
    heard.add(spoken())
  }
  expect(heard.size).toBe(1)
  vi.advanceTimersByTime(1000)
  expect(spoken()).toMatch(new RegExp(`^Moved left.* Score ${view.game.score}\\.$`))
})

test('the surface has instructions for the keys that work, and the table lies outside it', () => {
  mount({ allowUndo: false })
  const surface = screen.getByRole('application', { name: '2048 game' })
  expect(surface).toHaveAccessibleDescription(/Arrow keys.*R starts.*B reads/)
  expect(surface).not.toHaveAccessibleDescription(/undo/)
  expect(surface).not.toContainElement(screen.getByRole('table', { name: 'Board' }))
})

test('a new game tells where its tiles are', () => {
  mount({ startGrid: [[0, 4, 0, 0, 2]] })
  hear('ArrowLeft')
  expect(hear('r')).toMatch(/^New game\..* 4 at row 1, column 2\. 2 at row 1, column 5\.$/)
})

test('a board that fills up is told, from two empty cells on', () => {
  mount({ startGrid: [[0, 0, 0, 0, 0, 0, 8, 16, 32]], fourChance: 1, seed: 1 })
  const heard = []
  for (let turn = 0; turn < 60; turn++) {
    const text = hear(turn % 2 ? 'ArrowRight' : 'ArrowLeft')
    const free = tableGrid()[0].filter((value) => !value).length
    if (/^Moved.*\.$/.test(text)) heard.push([free, text.replace(/.*Score \d+\. ?/, '')])
  }
  const warnings = ['The board is full.', '1 empty cell.', '2 empty cells.']
  expect(heard).toEqual(heard.map(([free]) => [free, warnings[free] ?? '']))
  expect(heard.map(([free]) => free)).toEqual(expect.arrayContaining([1, 2, 3]))
})
