import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium, expect, type Browser } from '@playwright/test'
import { build } from 'vite'
import { wholeChromium } from '../scripts/browsers'
import { inRoot } from '../scripts/root'
import { serve } from '../scripts/serve'
import { writeScript } from './browser-game'
import { openTab, type Cost, type Tab } from './browser-tab'
import { timeKeysToFrames } from './key-to-frame'
import { median, report } from './measure'
import { ORIGINAL_FOLDER } from './original'

/** Unmeasured moves that fill the board and warm the compiler. */
const WARM_UP = 40
const ROUNDS = 11
const MOVES = 7
const KEY_INTERVAL_MS = 400
/** Longer than the longest animation of either game. */
const SETTLE_MS = 700
const IDLE_MS = 3000
const TARGET = 0.45
const TARGET_WITH_PICTURES = 0.5
const TARGET_WITH_MOTION = 1
/** The moves after the rounds, each timed from its key to its first frame. */
const TIMED_KEYS = 75

async function press({ page }: Tab, keys: string[], intervalMs: number): Promise<void> {
  for (const key of keys) await Promise.all([page.keyboard.press(key), sleep(intervalMs)])
  await sleep(SETTLE_MS)
}

async function compare(browser: Browser, oursUrl: string, originalUrl: string): Promise<void> {
  const roundsEnd = WARM_UP + ROUNDS * MOVES
  const { seed, keys, draws, end } = writeScript('bench', roundsEnd + TIMED_KEYS)
  const original = await openTab(browser, originalUrl, draws)
  const ours = await openTab(browser, `${oursUrl}/?seed=${seed}`)
  // The original always saves, so this is the like-for-like figure.
  const saving = await openTab(browser, `${oursUrl}/?seed=${seed}&storageKey=bench`)
  const pictures = await openTab(browser, `${oursUrl}/?seed=${seed}#pictures`)
  const motion = await openTab(browser, `${oursUrl}/?seed=${seed}#motion`)
  const boards = [ours, saving, pictures, motion]
  const costs = new Map<Tab, Cost[]>([original, ...boards].map((tab) => [tab, []]))

  for (const tab of costs.keys()) await press(tab, keys.slice(0, WARM_UP), 50)
  // Rounds alternate, so that a busy moment slows all alike.
  for (let from = WARM_UP; from < roundsEnd; from += MOVES) {
    for (const [tab, rounds] of costs) {
      const stretch = keys.slice(from, from + MOVES)
      rounds.push(await tab.costOf(() => press(tab, stretch, KEY_INTERVAL_MS)))
    }
  }
  const delays = await timeKeysToFrames([original, ours, saving, motion], keys.slice(roundsEnd))

  await press(pictures, keys.slice(roundsEnd), 0)

  // A page that dropped a key, or dealt another game, has done other work.
  await expect(original.page.locator('.best-container')).toHaveText(`${end.score}`)
  for (const { page } of boards) {
    await expect(page.locator('[data-2048=score]')).toHaveText(`${end.score}`)
  }

  function reportMoves(name: string, tab: Tab, clock: keyof Cost, target?: number): void {
    const perMove = (of: Tab): number[] => costs.get(of)!.map((cost) => cost[clock] / MOVES)
    const [mine, theirs] = [perMove(tab), perMove(original)]
    const ratios = mine.map((ms, round) => ms / theirs[round]!)
    const ratio = median(ratios)
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`
    const times = `${median(mine).toFixed(1)} ms against ${median(theirs).toFixed(1)} ms`
    const figure = `${times}: ${ratio.toFixed(2)}x, rounds ${range}`
    if (target) report(name, figure, `${target}x`, ratio <= target)
    else report(name, figure)
  }
  reportMoves('main thread, a move', ours, 'tasks', TARGET)
  reportMoves('  in processor time', ours, 'cpu')
  reportMoves('  with saving on', saving, 'tasks')
  reportMoves('  with pictures', pictures, 'tasks', TARGET_WITH_PICTURES)
  reportMoves('  with MotionTiles', motion, 'tasks', TARGET_WITH_MOTION)

  const medians = delays.map(median) as [number, number, number, number]
  const [theirs, mine, withSaving, withMotion] = medians
  const against = (ms: number): string =>
    `${ms.toFixed(1)} ms against ${theirs.toFixed(1)} ms: ${(ms / theirs).toFixed(2)}x`
  report('key to frame, a quarter speed', against(mine), 'no worse', mine <= theirs)
  report('  with saving on', against(withSaving))
  report('  with MotionTiles', against(withMotion))

  const idle = async (tab: Tab): Promise<string> => {
    const { tasks } = await tab.costOf(() => sleep(IDLE_MS))
    return `${((tasks / IDLE_MS) * 1000).toFixed(2)} ms`
  }
  report('main thread, an idle second', `${await idle(ours)} against ${await idle(original)}`)
}

export async function benchBrowser(): Promise<void> {
  const browser = await chromium.launch(wholeChromium)
  const outDir = mkdtempSync(join(tmpdir(), '2048-bench-'))
  const ours = await serve(outDir)
  const original = await serve(ORIGINAL_FOLDER)
  try {
    const root = inRoot('bench/browser-page')
    await build({ root, configFile: false, logLevel: 'error', build: { outDir } })
    report('Chromium', browser.version())
    await compare(browser, ours.url, original.url)
  } finally {
    await browser.close()
    ours.close()
    original.close()
    rmSync(outDir, { recursive: true })
  }
}
