import { createGame, legalMoves, move, serialize } from '@2048/core'
import { chromium, expect, type Browser, type Page } from '@playwright/test'
import { wholeChromium } from '../../scripts/browsers'
import { serve } from '../../scripts/serve'
import { median, report } from '../measure'
import { builtSite } from './built-site'

const LIBRARIES = [500, 5000]
/** About what it takes to make 2048. */
const MOVES = 1000
const ROUNDS = 7
const TARGET_MS = 1000
const HOUR_MS = 3_600_000

/** On 6x6, where taking the legal moves in turn lasts that long. */
function playedCode(seed: string): string {
  let game = createGame({ size: 6, seed })
  while (game.moveCount < MOVES && !game.over) {
    const legal = legalMoves(game)
    game = move(game, legal[game.moveCount % legal.length]!)
  }
  return serialize(game)
}

function exportOf(length: number): Buffer {
  const games = Array.from({ length }, (_, index) => {
    const playedAt = Date.UTC(2025) + index * HOUR_MS
    const code = playedCode(`game${index}`)
    return { mode: 'classic', code, startedAt: playedAt, playedAt, aids: [], accuracy: index % 100 }
  })
  return Buffer.from(JSON.stringify({ format: '2048-library', version: 1, games, bests: {} }))
}

/** Runs in the page: the time from asking for it to the frame after the list of games is there. */
const WATCHER = `window.opened = new Promise((resolve) => {
  const frame = () => requestAnimationFrame(
    document.querySelector('#games li') ? () => resolve(performance.now()) : frame,
  )
  frame()
})`

async function timeOpening(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' })
  return page.evaluate<number>('opened')
}

async function measure(browser: Browser, url: string, length: number): Promise<void> {
  const buffer = exportOf(length)
  const games = length.toLocaleString('en-US')
  const page = await browser.newPage()
  await page.addInitScript(WATCHER)
  await page.goto(`${url}/stats/`, { waitUntil: 'networkidle' })

  const start = performance.now()
  const file = { name: 'games.json', mimeType: 'application/json', buffer }
  await page.locator('input[type=file]').setInputFiles(file)
  await expect(page.getByText(`Added ${games} games.`)).toBeVisible({ timeout: 300_000 })
  const seconds = ((performance.now() - start) / 1000).toFixed(1)
  report(`import of ${games} games`, `${seconds} s, ${(buffer.length / 1e6).toFixed(2)} MB`)

  const times: number[] = []
  for (let round = 0; round < ROUNDS; round++) times.push(await timeOpening(page))
  const ms = median(times)
  report(`/stats/ with ${games} games`, `${ms.toFixed(0)} ms`, `${TARGET_MS} ms`, ms < TARGET_MS)
  await page.close()
}

export async function benchStats(): Promise<void> {
  const site = await serve(builtSite())
  const browser = await chromium.launch(wholeChromium)
  try {
    for (const length of LIBRARIES) await measure(browser, site.url, length)
  } finally {
    await browser.close()
    site.close()
  }
}
