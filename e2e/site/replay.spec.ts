import { createGame, move, legalMoves, rewind, serialize, toGrid } from '@2048/core'
import { reviewGame, turningPoints } from '@2048/core/solver'
import { ARROWS, expectGame, gridIn, part } from '../board'
import { button, expect, FINISHED, FINISHED_CODE, openGame, PHONE, test } from './site'

const expectShown = (page, game, at) =>
  expect.poll(() => gridIn(page)).toEqual(toGrid(rewind(game, at)))
const scrubber = (page) => page.getByRole('slider', { name: 'Move' })
const alert = (page) => page.getByRole('main').getByRole('alert')

test('keys step, play, pause and scrub', async ({ page }) => {
  await page.goto(`/replay#${FINISHED_CODE}`)
  await expect(part(page, 'board')).toBeFocused()
  for (const key of ['Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${key}`)
  await expectShown(page, FINISHED, 2)

  await button(page, 'Next move').click()
  await page.keyboard.press('ArrowRight')
  await expectShown(page, FINISHED, 4)

  await part(page, 'board').press('Space')
  await expect(scrubber(page)).not.toHaveValue('4')
  await button(page, 'Pause').press('Enter')
  await expectShown(page, FINISHED, Number(await scrubber(page).inputValue()))

  await scrubber(page).press('Home')
  await page.getByLabel('Speed').selectOption('500')
  await button(page, 'Play').press('Enter')
  await expectShown(page, FINISHED, FINISHED.moveCount)
  await expect(button(page, 'Play')).toBeVisible()
})

test('the scrubber follows a drag through 20,000 moves', async ({ page }) => {
  let game = createGame({ size: 10, seed: 1 })
  for (let turn = 0; game.moveCount < 20_000; turn++)
    game = move(game, Object.keys(ARROWS)[(turn * 3 + (turn >> 1)) % 4])
  await page.goto(`/replay/#${serialize(game)}`)
  const box = await scrubber(page).boundingBox()
  await page.mouse.move(box.x + 8, box.y + box.height / 2)
  await page.mouse.down()
  await page.mouse.move(box.x + box.width * 0.9, box.y + box.height / 2, { steps: 40 })
  const at = Number(await scrubber(page).inputValue())
  expect(at).toBeGreaterThan(17_000)
  await expectShown(page, game, at)
})

test("Play from here outlasts a reload, and leaves the visitor's game alone", async ({ page }) => {
  await openGame(page)
  await page.keyboard.type('asdwas')
  const own = await gridIn(page)
  await page.goto(`/replay/#${FINISHED_CODE}`)
  await scrubber(page).fill('40')
  await button(page, 'Play from here').press('Enter')
  await expect(page).toHaveURL('/#continued')
  const position = rewind(FINISHED, 40)
  await expectGame(page, position)
  const [direction] = legalMoves(position)
  await page.keyboard.press(ARROWS[direction])
  await page.reload()
  await expectGame(page, move(position, direction))
  await button(page, 'Classic').click()
  await expect.poll(() => gridIn(page)).toEqual(own)
})

test('a bad link says what is wrong, and the box takes a code or a link', async ({ page }) => {
  await page.goto(`/replay/#${FINISHED_CODE.slice(0, -9)}`)
  await expect(alert(page)).toContainText('cut short')
  await page.goto('/replay/')
  const box = page.getByLabel('Code or link')
  await box.fill('<b>nonsense</b>')
  await box.press('Enter')
  await expect(alert(page)).toContainText('not a game code')
  await box.fill(` https://example.org/replay#${FINISHED_CODE} `)
  await box.press('Enter')
  await expectShown(page, FINISHED, 0)
  await page.goBack()
  await page.getByRole('link', { name: 'Watch an example' }).click()
  await expect(page.getByText('top tile 2048')).toBeVisible()
  await button(page, 'Review').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('a review finds the turning points, and one shows both moves', async ({ page }) => {
    await page.goto(`/replay/#${FINISHED_CODE}`)
    await button(page, 'Next move').tap()
    await expectShown(page, FINISHED, 1)
    await button(page, 'Review').tap()
    const points = turningPoints([...reviewGame(FINISHED)])
    const choices = page.getByRole('button', { name: /was better than/ })
    await expect(choices).toHaveCount(points.length)
    await expect(page.getByRole('img', { name: /turning point/ })).toBeVisible()

    await choices.last().tap()
    const { index, played, best } = points.at(-1)
    await expectShown(page, FINISHED, index)
    await expect(part(page, 'board').getByText('Played')).toHaveAttribute('data-side', played)
    await expect(part(page, 'board').getByText('Better')).toHaveAttribute('data-side', best)
    await expect(part(page, 'board')).toBeInViewport({ ratio: 0.99 })
  })
})
