import { expect, type Locator, type Page } from '@playwright/test'

/** The main thread steps in silently for a worker that fails, so count the worker's answers. */
const COUNT_ANSWERS = `
  window.workerAnswers = 0
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args)
      this.addEventListener('message', () => workerAnswers++)
    }
  }`

const part = (game: Locator, name: string): Locator => game.locator(`[data-2048="${name}"]`)

/** From 0 for black to 1 for white. A colour that the browser dropped has none, and fails. */
async function lightness(element: Locator): Promise<number> {
  const colour = await element.first().evaluate((node) => getComputedStyle(node).backgroundColor)
  expect(colour).toMatch(/^rgb\(/)
  return colour.match(/\d+/g)!.reduce((sum, channel) => sum + Number(channel), 0) / (3 * 255)
}

/** A host's bundler may rewrite `light-dark()` into something that works only on some pages. */
async function expectColours(page: Page, auto: Locator, dark: Locator): Promise<void> {
  const parts = ['board', 'cell', 'tile', 'stat', 'undo']
  for (const name of parts) {
    expect(await lightness(part(auto, name)), `light ${name}`).toBeGreaterThan(0.7)
    expect(await lightness(part(dark, name)), `dark ${name}`).toBeLessThan(0.5)
  }
  await page.addStyleTag({ content: ':root { color-scheme: dark }' })
  for (const name of parts) {
    expect(await lightness(part(auto, name)), `${name} on a dark page`).toBeLessThan(0.5)
  }
}

/** Wins on the board that has `MotionTiles` and `Celebration`, slowly enough to see them move. */
async function expectMotion(game: Locator): Promise<void> {
  await game.evaluate((root) => root.style.setProperty('--g2048-duration', '1000s'))
  await part(game, 'board').press('ArrowLeft')
  await expect(part(game, 'celebration')).toHaveAttribute('data-won')
  // Only a `TileView` has a role, so these are not the built-in tiles.
  await expect(game.locator('[data-role=parent]').last()).toHaveCSS('translate', /^[1-9]\d+/)
}

/** Uses the page of one of the apps as a player would, with nothing amiss in the console. */
export async function play(page: Page, url: string): Promise<void> {
  const complaints: string[] = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text())
  })
  await page.addInitScript(COUNT_ANSWERS)
  await page.goto(url)
  const [game, dark] = [page.locator('#played'), page.locator('#dark')]
  // A saved game is dealt only in the browser, so its tiles show that the page has hydrated.
  await expect(part(dark, 'tile')).toHaveCount(2)

  await part(game, 'hint').click()
  const direction = (await part(game, 'hint-arrow').getAttribute('data-direction'))!
  expect(await page.evaluate('workerAnswers'), 'answers from a Web Worker').toBeGreaterThan(0)

  await part(game, 'board').press(`Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}`)
  await expect(part(game, 'announcer')).toContainText(`Moved ${direction}.`)
  await expect(part(game, 'hint-arrow')).toHaveCount(0)

  await expectMotion(page.locator('#springy'))
  await expectColours(page, game, dark)
  // Leave first: a development server that ends under an open page makes it complain.
  await page.close()
  expect(complaints).toEqual([])
}

/** Plays a guest's round through a lost connection and a reload. Returns its score. */
export async function playContest(page: Page, url: string): Promise<string> {
  const contest = page.locator('[data-2048="root"]')
  await page.goto(url)
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë')
  await page.keyboard.press('Enter')
  await expect(part(contest, 'board')).toBeFocused()

  await page.route('**/rounds/*', (route) => route.abort())
  for (const key of 'asdasdasdasd') await page.keyboard.press(key)
  await expect(part(contest, 'contest-notice')).toContainText('not sent yet')
  const score = (await part(contest, 'score').textContent())!
  await page.reload()
  await expect(part(contest, 'score')).toHaveText(score)
  await page.unroute('**/rounds/*')

  await page.getByRole('button', { name: 'End round' }).click()
  await page.getByRole('button', { name: 'Yes, end it' }).click()
  await expect(part(contest, 'rank')).toHaveText('1')
  await expect(part(contest, 'standing').getByRole('cell').last()).toHaveText(score)
  return score
}
