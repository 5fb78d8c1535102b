import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createGame, legalMoves, move, serialize } from '@2048/core'
import { chromium, type Browser, type Page } from '@playwright/test'
import { wholeChromium } from '../../scripts/browsers'
import { serve } from '../../scripts/serve'
import { median, report } from '../measure'
import { builtSite } from './built-site'

interface Library {
  name: string
  length: number
  moves: number
  /** The seed of each game. */
  seed: (index: number) => string
}

/** 1,000 moves is about what it takes to make 2048. */
const LIBRARIES: Library[] = [
  { name: '5,000 games', length: 5000, moves: 1000, seed: String },
  { name: '300 games of one deal', length: 300, moves: 1000, seed: () => 'one' },
  { name: '3,000 games of one deal', length: 3000, moves: 1000, seed: () => 'one' },
  { name: '50,000 short games', length: 50_000, moves: 100, seed: String },
]
const ROUNDS = 7
const HOUR_MS = 3_600_000

/**
 * On 6x6, where taking the legal moves in turn lasts that long. The bits of `variant` vary the
 * first moves, so that games of one deal differ.
 */
function playedCode(seed: string, moves: number, variant: number): string {
  let game = createGame({ size: 6, seed })
  while (game.moveCount < moves && !game.over) {
    const legal = legalMoves(game)
    const bit = Math.floor(variant / 2 ** game.moveCount) % 2
    game = move(game, legal[(game.moveCount + bit) % legal.length]!)
  }
  return serialize(game)
}

function exportOf({ length, moves, seed }: Library): string {
  const games = Array.from({ length }, (_, index) => {
    const playedAt = Date.UTC(2025) + index * HOUR_MS
    const code = playedCode(seed(index), moves, index)
    return { mode: 'classic', code, startedAt: playedAt, playedAt, aids: [], accuracy: index % 100 }
  })
  return JSON.stringify({ format: '2048-library', version: 2, games })
}

/** Runs in the page: the time from asking for it to the frame after the list of games is there. */
const WATCHER = `window.opened = new Promise((resolve) => {
  const frame = () => requestAnimationFrame(
    document.querySelector('#games li') ? () => resolve(performance.now()) : frame,
  )
  frame()
})`

/** Runs in the page: keeps the longest time between two frames. */
const FRAME_WATCHER = `window.longestFrame = 0
;(function frame(before) {
  requestAnimationFrame(() => {
    const now = performance.now()
    longestFrame = Math.max(longestFrame, now - before)
    frame(now)
  })
})(performance.now())`

async function timeOpening(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' })
  return page.evaluate<number>('opened')
}

async function measure(browser: Browser, url: string, library: Library): Promise<void> {
  const { name, length } = library
  const text = exportOf(library)
  // A file on disk, since handing the page its bytes would hold up the frames.
  const folder = mkdtempSync(join(tmpdir(), '2048-stats-'))
  const file = join(folder, 'games.json')
  writeFileSync(file, text)
  const page = await browser.newPage()
  await page.addInitScript(WATCHER)
  await page.goto(`${url}/stats/`, { waitUntil: 'networkidle' })

  await page.evaluate(FRAME_WATCHER)
  const start = performance.now()
  await page.locator('input[type=file]').setInputFiles(file)
  await page
    .getByText(`Added ${length.toLocaleString('en-US')} games.`)
    .waitFor({ timeout: 900_000 })
  await page.locator('#games').waitFor()
  const seconds = ((performance.now() - start) / 1000).toFixed(1)
  const frame = (await page.evaluate<number>('longestFrame')).toFixed(0)
  const size = (text.length / 1e6).toFixed(2)
  report(`import of ${name}`, `${seconds} s, ${size} MB, longest frame ${frame} ms`)
  rmSync(folder, { recursive: true })

  const times: number[] = []
  for (let round = 0; round < ROUNDS; round++) times.push(await timeOpening(page))
  report(`/stats/ with ${name}`, `${median(times).toFixed(0)} ms`)
  await page.close()
}

export async function benchStats(): Promise<void> {
  const site = await serve(builtSite())
  const browser = await chromium.launch(wholeChromium)
  try {
    for (const library of LIBRARIES) await measure(browser, site.url, library)
  } finally {
    await browser.close()
    site.close()
  }
}
