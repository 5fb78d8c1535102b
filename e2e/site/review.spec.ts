import { createGame, getMoves, serialize } from '@2048/core'
import { accuracy, reviewGame } from '@2048/core/solver'
import { playOn } from '../../packages/core/test/boards'
import { findReviewed, several } from '../../packages/core/test/reviewed-games'
import { axeFindings } from '../axe'
import { ARROWS, expectGame, part, swipe } from '../board'
import { alert, expectShown, scrubber } from './replay'
import { button, copiedBy, expect, openGame, PHONE, test } from './site'

const unlistedIn = (points, reviews) =>
  reviews.find((one) => one.loss >= 0.05 && !points.includes(one))

const {
  game: GAME,
  reviews: REVIEWS,
  points: POINTS,
} = findReviewed((points, reviews) => several(points) && unlistedIn(points, reviews))
const CODE = serialize(GAME)
const choices = (page) => part(page, 'findings').locator('[aria-expanded]')

/** The library's games, read from its database. */
const gamesIn = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    if (!(await indexedDB.databases()).length) return []
    const database = await done(indexedDB.open('2048-library'))
    return done(database.transaction('games').objectStore('games').getAll())
  })

test.describe('by touch', () => {
  test.use(PHONE)

  test('a review finds the turning points, and one shows both moves', async ({ page }) => {
    await page.goto(`/replay/#${CODE}`)
    await button(page, 'Previous move').tap()
    await expectShown(page, GAME, GAME.moveCount - 1)
    await button(page, 'Review').tap()
    await expect(choices(page)).toHaveCount(POINTS.length)
    await expect(page.getByRole('img', { name: /turning point/ })).toBeVisible()
    await expect(part(page, 'accuracy')).toHaveText(`Accuracy ${Math.round(accuracy(REVIEWS))}%`)

    await choices(page).last().tap()
    const { index, played, best } = POINTS.at(-1)
    await expectShown(page, GAME, index)
    await expect(choices(page).last()).toContainText(`Move ${index + 1}:`)
    await expect(part(page, 'caption')).toHaveText(
      `Move ${index + 1} of ${GAME.moveCount} Move ${played}`,
    )
    await expect(part(part(page, 'move-reason'), 'explanation')).toBeInViewport({ ratio: 0.99 })
    await expect(part(page, 'board').getByText('Played')).toHaveAttribute('data-side', played)
    await expect(part(page, 'board').getByText('Better')).toHaveAttribute('data-side', best)
    await expect(part(page, 'board')).toBeInViewport({ ratio: 0.99 })

    const unlisted = unlistedIn(POINTS, REVIEWS)
    await scrubber(page).fill(String(unlisted.index))
    await expect(part(page, 'move-reason')).toContainText(`${unlisted.best} was better than`)
    await expect(part(page, 'board').getByText('Better')).toHaveAttribute(
      'data-side',
      unlisted.best,
    )
  })

  test('a double tap on Review runs it', async ({ page }) => {
    const game = playOn(createGame({ size: 6, seed: 1 }), 1500)
    await page.goto(`/replay/#${serialize(game)}`)
    await button(page, 'Review').dblclick()
    await expect(part(page, 'findings')).toContainText('of 1500 moves', { timeout: 60_000 })
  })

  test('the marks cover no tile and stay on the screen, on 3x5', async ({ page }) => {
    const goes = (points, side) => points.some(({ played, best }) => [played, best].includes(side))
    const { game } = findReviewed((points) => goes(points, 'left') && goes(points, 'right'), {
      size: { rows: 3, columns: 5 },
    })
    await page.goto(`/replay/?review#${serialize(game)}`)
    await choices(page).first().waitFor()
    const sides = new Set()
    for (const choice of await choices(page).all()) {
      await choice.tap()
      const board = await part(page, 'board').boundingBox()
      for (const mark of await page.locator('[data-side]').all()) {
        const { x, y, width, height } = await mark.boundingBox()
        const gaps = [
          board.x - x - width,
          x - board.x - board.width,
          board.y - y - height,
          y - board.y - board.height,
        ]
        expect(Math.max(...gaps)).toBeGreaterThan(-0.5)
        await expect(mark).toBeInViewport({ ratio: 0.99 })
        sides.add(await mark.getAttribute('data-side'))
      }
    }
    expect([...sides]).toEqual(expect.arrayContaining(['left', 'right']))
  })

  test('Try again takes a swipe', async ({ page }) => {
    await page.goto(`/replay/?review#${CODE}`)
    await part(page, 'retry').first().tap()
    await swipe(part(page.getByRole('dialog'), 'board'), POINTS[0].best, 80)
    await expect(part(page, 'verdict')).toContainText('is a good move')
    await button(page, 'Next mistake').tap()
    await expectShown(page.getByRole('dialog'), GAME, POINTS[1].index)
  })
})

for (const colorScheme of ['light', 'dark']) {
  test(`Try again works by keys, and axe finds nothing, in ${colorScheme}`, async ({ page }) => {
    const findings = () => axeFindings(page)
    await page.emulateMedia({ colorScheme })
    await page.goto(`/replay/?review&move=${POINTS[0].index + 1}#${CODE}`)
    await choices(page).first().waitFor()
    expect(await findings()).toEqual([])

    const dialog = page.getByRole('dialog', { name: 'Try again' })
    await part(page, 'retry').first().press('Enter')
    await expect(part(dialog, 'board')).toBeFocused()
    await page.keyboard.press(ARROWS[POINTS[0].played])
    await expect(part(page, 'verdict')).toContainText('There is a better move')
    expect(await findings()).toEqual([])
    await page.keyboard.press(ARROWS[POINTS[0].best])
    await expect(button(page, 'Next mistake')).toBeFocused()
    await page.keyboard.press('Enter')
    await expectShown(dialog, GAME, POINTS[1].index)
    await expect(part(dialog, 'board')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(dialog).toHaveCount(0)
    await expect(part(page, 'retry').first()).toBeFocused()
    await expectShown(page, GAME, POINTS[0].index)
  })
}

test('a reload, Back and a copied link keep the review and the move', async ({ page, context }) => {
  const expectKept = async (tab) => {
    await expect(choices(tab).first()).toHaveAttribute('aria-expanded', 'true')
    await expectShown(tab, GAME, POINTS[0].index)
  }
  await page.goto(`/replay/#${CODE}`)
  await button(page, 'Review').click()
  await choices(page).last().click()
  await choices(page).first().click()
  await button(page, 'Play from here').click()
  await expect(page).toHaveURL('/#continued')
  await page.goBack()
  await expectKept(page)
  await page.reload()
  await expectKept(page)

  const link = await copiedBy(button(page, 'Copy link'))
  expect(link).toBe(page.url())
  const friend = await context.newPage()
  await friend.goto(link)
  await expectKept(friend)
})

test('the page follows Back and Forward after steps and a review', async ({ page }) => {
  await page.goto('/replay/')
  await page.getByLabel('Code or link').fill(CODE)
  await button(page, 'Open').click()
  await scrubber(page).fill('7')
  await button(page, 'Review').click()
  await expect(page).toHaveURL(/review&move=8#/)
  await page.goBack()
  await expect(page.getByLabel('Code or link')).toBeVisible()
  await page.goForward()
  await expectShown(page, GAME, 7)
  await choices(page).first().waitFor()

  await page.evaluate(() => history.pushState(history.state, '', location.href))
  await scrubber(page).fill('3')
  await expect(page).toHaveURL(/move=4#/)
  await page.goBack()
  await expectShown(page, GAME, 7)
})

test("a result is kept with the visitor's game, and another's game is not listed", async ({
  page,
}) => {
  await openGame(page, '/#daily=2020-01-02')
  const mine = playOn(createGame({ seed: 'daily-2020-01-02' }), Infinity)
  for (const direction of getMoves(mine)) await page.keyboard.press(ARROWS[direction])
  await expectGame(page, mine)

  await page.goto(`/replay/?review#${CODE}`)
  await choices(page).first().waitFor()
  await page.goto('about:blank')
  await page.goto(`/replay/?review#${serialize(mine)}`)
  await expect
    .poll(() => gamesIn(page))
    .toMatchObject([{ code: serialize(mine), accuracy: accuracy([...reviewGame(mine)]) }])
})

test('a solver that does not load gives a message, and a retry', async ({
  page,
  context,
  complaints,
}) => {
  await page.goto(`/replay/#${CODE}`, { waitUntil: 'networkidle' })
  await context.route('**/_next/static/**', (route) => route.fulfill({ status: 404 }))
  await button(page, 'Review').click()
  await expect(alert(page)).toContainText('The solver did not run.')
  await context.unrouteAll()
  await button(page, 'Retry').click()
  await expect(choices(page)).toHaveCount(POINTS.length)
  const expected = /Failed to load resource/
  expect(complaints.splice(0).filter((text) => !expected.test(text))).toEqual([])
})

test('a page that the browser has translated stays current', async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT)
      const nodes = []
      while (texts.nextNode()) nodes.push(texts.currentNode)
      for (const node of nodes) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }))
      }
    })
  await page.goto(`/replay/#${CODE}`)
  await scrubber(page).waitFor()
  await translate()
  await button(page, 'Review').click()
  await choices(page).first().waitFor()
  await translate()
  await choices(page).first().click()
  await translate()
  await choices(page).last().click()
  const { index, played, best } = POINTS.at(-1)
  await expect(page.getByText(`Move ${index + 1} of`)).toBeVisible()
  await expect(page.locator('[data-side]')).toHaveText(['Played', 'Better'])
  await part(page, 'retry').last().click()
  await page.keyboard.press(ARROWS[played])
  await expect(part(page, 'verdict')).toContainText('There is a better move')
  await translate()
  await page.keyboard.press(ARROWS[best])
  await expect(part(page, 'verdict')).toHaveText(
    RegExp(`^Yes, ${best} is a good move. .* ${played}\\b`),
  )
})
