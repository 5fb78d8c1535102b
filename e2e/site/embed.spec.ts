import { createGame, toGrid } from '@2048/core'
import { expectGame, gridIn, part, readTiles, swipe } from '../board'
import { button, copiedBy, expect, PHONE, test } from './site'

const section = (page, name) => page.getByRole('region', { name })

test.beforeEach(({ page }) => page.goto('/embed/', { waitUntil: 'networkidle' }))

test('the live board and the code follow the options, and typed text stays text', async ({
  page,
}) => {
  const seed = '"><img src=x onerror=alert(1)>'
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('3')
  await page.getByLabel('Seed').fill(seed)
  await page.getByLabel('Button text').fill('Again & {again}')
  await page.getByLabel('Hint button').press('Space')
  await page.getByLabel('Accent').fill('#ffee00')

  const live = section(page, 'Live board')
  await expectGame(live, createGame({ seed, size: { rows: 3, columns: 4 } }))
  await expect(button(live, 'Again & {again}')).toHaveCSS('background-color', 'rgb(255, 238, 0)')
  await expect(button(live, 'Hint')).toBeVisible()

  const code = await copiedBy(button(page, 'Copy').first())
  expect(code).toContain('seed={"\\">\\u003cimg src=x onerror=alert(1)>"}')
  expect(await page.getByRole('group', { name: 'MyGame.tsx' }).textContent()).toBe(code)
  await expect(page.getByRole('group', { name: 'my-game.css' })).toContainText(
    '--g2048-accent: #ffee00',
  )
})

test('two boards and a text field each keep their keys', async ({ page }) => {
  const example = section(page, 'Two boards and a text field')
  const grids = () =>
    Promise.all([0, 1].map((n) => part(example, 'board').nth(n).evaluate(readTiles)))
  const [left, right] = await grids()
  await part(example, 'board').last().focus()
  await page.keyboard.type('wasd')
  await page.keyboard.press('Tab')
  const played = await grids()
  await page.keyboard.type('wasd r')
  await expect(example.getByRole('textbox')).toHaveValue('wasd r')
  expect(await grids()).toEqual([left, played[1]])
  expect(played[1]).not.toEqual(right)
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('the custom layout and the controlled board play', async ({ page }) => {
    const custom = section(page, 'Your own layout')
    const before = await gridIn(custom)
    for (const name of ['Move left', 'Move right']) await button(custom, name).tap()
    await expect.poll(() => gridIn(custom)).not.toEqual(before)

    const controlled = section(page, 'Your own state')
    await part(controlled, 'board').scrollIntoViewIfNeeded()
    for (const direction of ['left', 'right']) await swipe(part(controlled, 'board'), direction)
    await controlled.getByRole('button', { name: /Back to move 0 of [12]/ }).tap()
    await expect.poll(() => gridIn(controlled)).toEqual(toGrid(createGame({ seed: 'embed' })))
  })
})
