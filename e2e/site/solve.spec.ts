import { createGame, rewind, serialize, toGrid } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { board, playOn } from '../../packages/core/test/boards'
import { axeFindings } from '../axe'
import { gridIn, part } from '../board'
import { button, expect, PHONE, test } from './site'

const cell = (page, row, column) =>
  page.getByRole('button', { name: `Row ${row}, column ${column}:` })
const choice = (page, direction) => page.locator(`[data-2048=choice][data-direction=${direction}]`)
const best = (page) => page.locator('[data-2048=choice][data-best]')
const status = (page) => page.getByRole('status').first()
const expectBoard = (page, rows) => expect.poll(() => gridIn(page)).toEqual(board(rows))

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    const options = { clipboardData, bubbles: true, cancelable: true }
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', options))
  }, text)

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a board is tapped in, and a move takes two taps, or three for a 4', async ({ page }) => {
    await page.goto('/solve/')
    const menu = page.getByRole('combobox', { name: 'Board', exact: true })
    await cell(page, 1, 2).tap()
    await menu.selectOption('cross')
    await expect(status(page)).toContainText('Row 1, column 3: choose its tile.')
    await menu.selectOption('3x3')
    for (const key of ['Empty', '64', '32', 'Step back', '64', '2', 'Done']) {
      await button(page, key).tap()
    }
    await expectBoard(page, '0 64 64 / 2 0 0 / 0 0 0')
    const { best: direction } = analyze(board('0 64 64 / 2 0 0 / 0 0 0'))
    await expect(best(page)).toHaveAttribute('data-direction', direction)
    for (const one of await part(page, 'choice').all())
      await expect(one).toBeInViewport({ ratio: 0.99 })

    await choice(page, 'left').tap()
    await cell(page, 3, 3).tap()
    await expectBoard(page, '128 0 0 / 2 0 0 / 0 0 2')
    await cell(page, 3, 3).tap()
    await expectBoard(page, '128 0 0 / 2 0 0 / 0 0 4')
    await cell(page, 2, 1).tap()
    await button(page, '8').tap()
    await expect(page).toHaveURL('/solve/#board=128+0+0/8+0+0/0+0+4')

    await page.reload()
    await button(page, 'Look deeper').tap()
    await expect(button(page, 'Looked deeper')).toBeVisible()
    await button(page, 'Step back').tap()
    await button(page, 'Step back').tap()
    await page.reload()
    await expect(status(page)).toContainText('Move left. Tap where the new tile fell.')
    await expectBoard(page, '128 0 0 / 2 0 0 / 0 0 0')
  })
})

test('a pasted board is rated and played by keys, and a bad cell is named', async ({ page }) => {
  await page.goto('/solve/')
  await button(page, 'Done').waitFor()
  // Down is legal here, and is blocked on the next board.
  await paste(page, '2 2\n0 0')
  await best(page).waitFor()
  await paste(page, '2 64 64 4\n8 16 128 32\n16 8 256 8\n8 16 512 16')
  await expect(best(page)).toHaveAttribute('data-direction', 'right')
  await expect(choice(page, 'left')).toContainText(
    /Blunder.*stuck 90% of the time.*Stuck next: 90%/,
  )
  await expect(choice(page, 'up')).toBeDisabled()
  await expect(page.getByRole('status').nth(1)).toContainText('The best move is right.')
  expect(await axeFindings(page)).toEqual([])

  await best(page).press('ArrowLeft')
  await expect(cell(page, 1, 4)).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(status(page)).toContainText('No move is left on this board.')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await expect(cell(page, 2, 4)).toBeFocused()
  await expectBoard(page, '2 128 4 2 / 8 16 128 0 / 16 8 256 8 / 8 16 512 16')

  await paste(page, 'Dear Ann')
  await expect(status(page)).toContainText('What you pasted is not a board.')
  await paste(page, '2 4\n12 0')
  await page.reload()
  await expect(status(page)).toContainText('Row 2, column 1: 12 is not a tile.')
  await expect(cell(page, 2, 1)).toHaveText('12')
  expect(await axeFindings(page)).toEqual([])
  await cell(page, 2, 1).click()
  await page.keyboard.type('25')
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('Enter')
  await expectBoard(page, '2 4 / 128 0')
  await expect(best(page)).toBeVisible()

  await page.goto('/solve/#board=2')
  await expect(status(page)).toContainText('a board of at least two cells')
  await expect(page.getByRole('grid')).toHaveCount(0)
})

test('a replay and the lab link to it, but not with a daily that is still to try', async ({
  page,
}) => {
  const game = playOn(
    createGame({ seed: 1, merge: 'fibonacci', walls: [{ row: 1, column: 1 }] }),
    30,
  )
  await page.goto(`/replay/?move=21#${serialize(game)}`)
  await page.getByRole('main').getByRole('link', { name: 'Best move' }).click()
  const grid = toGrid(rewind(game, 20))
  await expect(best(page)).toHaveAttribute('data-direction', analyze(grid, game.options).best)
  await expect(part(page, 'wall')).toHaveCount(1)

  const fromLab = page.getByRole('link', { name: /What is the best move/ })
  await page.goto('/lab/#board=2+2/0+4')
  await fromLab.click()
  await expectBoard(page, '2 2 / 0 4')

  await page.clock.setFixedTime('2030-01-02T12:00:00')
  const daily = serialize(playOn(createGame({ seed: 'daily-2030-01-02' }), 20))
  await paste(page, daily)
  await page.reload()
  await expect(status(page)).toContainText('This daily has one try.')
  await expect(part(page, 'choice')).toHaveCount(0)
  await page.goto(`/lab/#text=${daily}`)
  await expect(page.getByLabel('Type, paste or drop a board')).toHaveValue(daily)
  await expect(fromLab).toHaveCount(0)
})
