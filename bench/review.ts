// Times the built site in Chromium: a review, a link at the limit of its length, and the Solve page.
// With the argument `solve`, it times the Solve page alone.
import { createGame, legalMoves, move, rewind, serialize, toGrid, type Game } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { chromium, type Page } from '@playwright/test'
import { wholeChromium } from '../scripts/browsers'
import { inRoot } from '../scripts/root'
import { serve } from '../scripts/serve'
import { median } from './measure'

const RUNS = 5

/** The solver's game with a slip in every twenty moves, from the first seed that lasts. */
function gameOf(moves: number, seed = 0): Game {
  let game = createGame({ seed })
  while (game.moveCount < moves && !game.over) {
    const choices = analyze(toGrid(game), { effort: 'fast' }).moves
    const slip = game.moveCount % 20 === 19 ? choices[1] : undefined
    game = move(game, (slip ?? choices[0]!).direction)
  }
  return game.over ? gameOf(moves, seed + 1) : game
}

function longestGame(): Game {
  let game = createGame({ size: 10, seed: 1 })
  while (game.moveCount < 1_000_000) {
    const legal = legalMoves(game)
    game = move(game, legal[(game.moveCount * 7 + (game.moveCount >> 2)) % legal.length]!)
  }
  return game
}

async function timeReview(page: Page, address: string): Promise<number[]> {
  await page.goto(address, { waitUntil: 'networkidle' })
  return page.getByRole('button', { name: 'Review', exact: true }).evaluate(async (button) => {
    const start = performance.now()
    const times = []
    ;(button as HTMLElement).click()
    for (const sign of ['[data-2048=accuracy]', '[data-2048=findings]:not(:has(progress))']) {
      while (!document.querySelector(sign)) await new Promise(requestAnimationFrame)
      times.push(performance.now() - start)
    }
    return times
  })
}

async function timeLink(page: Page, address: string): Promise<number[]> {
  await page.goto(address)
  await page.locator('[data-2048=tile]').first().waitFor({ timeout: 120_000 })
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type: 'longtask', buffered: true })
    const tasks = observer.takeRecords().map(({ duration }) => duration)
    return [performance.now(), Math.max(0, ...tasks)]
  })
}

/** From the tap that places a new tile to the frame with the four ratings, at a quarter of the processor. */
async function timeRatings(page: Page, address: string, game: Game): Promise<number[]> {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
  const times: number[] = []
  for (let turn = 0; turn < game.moveCount; turn += 20) {
    const rows = toGrid(rewind(game, turn)).map((values) => values.join('+'))
    await page.goto(`${address}#board=${rows.join('/')}`)
    await page.locator('[data-best]').dispatchEvent('click')
    const time = await page
      .locator('[data-open]')
      .first()
      .evaluate(async (cell) => {
        const start = performance.now()
        ;(cell as HTMLElement).click()
        do await new Promise(requestAnimationFrame)
        while (!document.querySelector('[data-best]'))
        await new Promise((painted) => setTimeout(painted))
        return performance.now() - start
      })
    times.push(time)
  }
  return times
}

const server = await serve(inRoot('apps/demo/out'))
const browser = await chromium.launch(wholeChromium)

async function report(game: Game, time: typeof timeLink, names: string[]): Promise<void> {
  const address = `${server.url}/replay/#${serialize(game)}`
  const runs: number[][] = []
  while (runs.length < RUNS) {
    const page = await browser.newPage({ serviceWorkers: 'block' })
    runs.push(await time(page, address))
    await page.close()
  }
  names.forEach((name, column) => {
    const times = runs.map((run) => run[column]!)
    console.log(`${name}: ${Math.round(median(times))} ms, the median of ${RUNS}`)
  })
}

/** Chromium throttles a page and not its worker, so only a page without a worker has its search slowed too. */
async function reportRatings(game: Game, searchIn: 'worker' | 'page'): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: 'block' })
  if (searchIn === 'page') await page.addInitScript('delete window.Worker')
  const times = await timeRatings(page, `${server.url}/solve/`, game)
  await page.close()
  const [usual, slowest] = [median(times), Math.max(...times)].map(Math.round)
  console.log(
    `four ratings, searched in the ${searchIn}: ${usual} ms, the median of ${times.length} boards; the slowest ${slowest} ms (target 150)`,
  )
}

const played = gameOf(1000)
await reportRatings(played, 'worker')
await reportRatings(played, 'page')
if (process.argv[2] !== 'solve') {
  await report(played, timeReview, ['1,000 moves, first results', '1,000 moves, whole review'])
  await report(longestGame(), timeLink, ['1,000,000 moves, open', '1,000,000 moves, longest task'])
}
await browser.close()
server.close()
