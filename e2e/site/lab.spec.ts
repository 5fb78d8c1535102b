import { board } from '../../packages/core/test/boards'
import { gridIn } from '../board'
import { expectBoard, section, text } from './lab'
import { button, copiedBy, expect, PHONE, test } from './site'

test.beforeEach(async ({ page }) => {
  await page.goto('/lab/')
  await text(page).waitFor()
})

test('a typed board goes through single steps, and the result is copied or played', async ({
  page,
}) => {
  await text(page).fill('Level 1\n2,2,2\n,4,4')
  await expectBoard(page, 'Before', '2 2 2 / 0 4 4')
  await button(page, 'rotateRight').press('Enter')
  await expectBoard(page, 'After', '0 2 / 4 2 / 4 2')
  await button(page, 'addTile').press('Enter')
  await page.getByLabel('Offset').fill('1')
  await expect(section(page, 'One step')).toContainText('offset must be a whole number from 0 to 0')
  await button(page, 'mergeLeft').press('Enter')
  await expectBoard(page, 'After', '4 0 2 / 0 8 0')

  const step = section(page, 'One step')
  expect(await copiedBy(button(step, 'Copy as text'))).toBe('4 0 2\n0 8 0')
  await button(step, 'Play on').press('Enter')
  await expect(page).toHaveURL('/#continued')
  await expect.poll(() => gridIn(page)).toEqual(board('4 0 2 / 0 8 0'))
})

test('every step runs, also on a grid that no game could hold', async ({ page }) => {
  await text(page).fill(Array(17).fill('2 0').join('\n'))
  const steps = await page.getByRole('group', { name: 'Step' }).getByRole('button').all()
  expect(steps).toHaveLength(14)
  for (const step of steps) {
    await step.click()
    await expect(page.getByRole('group', { name: 'After' })).toContainText(/\d/)
  }
})

test('a picked UTF-16 file opens, and a huge file is refused', async ({ page }) => {
  const pick = (buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'board.txt', mimeType: 'text/plain', buffer })
  await pick(Buffer.from('\ufeff0\t2\r\n4\t1024\r\n', 'utf16le'))
  await expectBoard(page, 'Before', '0 2 / 4 1024')
  await pick(Buffer.from('2 2\n'.repeat(500_000)))
  await expect(section(page, 'Your board').getByRole('status')).toContainText('64 kB')
})

test('Play walks a move to its spawn, with animation', async ({ page }) => {
  const walk = section(page, 'A whole move')
  await button(walk, 'Play').press('Enter')
  await page.waitForFunction(() => document.getAnimations().length > 0)
  await expect(button(walk, 'Spawn')).toHaveAttribute('aria-current', 'step', { timeout: 40_000 })
  await expect(button(walk, 'Play')).toBeVisible()
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('a move down is walked through stage by stage', async ({ page }) => {
    await text(page).fill('2 8 / 2 0 / 4 8')
    const walk = section(page, 'A whole move')
    await button(walk, 'Down').tap()
    for (const rows of [
      '4 2 2 / 8 0 8',
      '4 2 2 / 8 8 0',
      '4 4 0 / 16 0 0',
      '4 4 0 / 16 0 0',
      '0 0 / 4 0 / 4 16',
    ]) {
      await button(walk, 'Next').tap()
      await expectBoard(page, 'The move so far', rows)
    }
    await button(walk, 'Next').tap()
    await expect(walk.locator('[data-2048="tile"]')).toHaveCount(4)
  })
})
