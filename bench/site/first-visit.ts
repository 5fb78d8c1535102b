import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { chromium, type Browser } from '@playwright/test'
import { wholeChromium } from '../../scripts/browsers'
import { serve } from '../../scripts/serve'
import { median, report } from '../measure'
import { ORIGINAL_FOLDER } from '../original'
import { builtSite } from './built-site'

const ROUNDS = 7
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200e3, uploadThroughput: 94e3 }
const SLOWDOWN = 4
const TARGET_KB = 180

interface Visit {
  ms: number
  /** All that had arrived by then, with its headers. */
  bytes: number
}

/** Runs in either game's page. It presses arrows from the start, until a frame shows a move. */
const IMPATIENT_PLAYER = `window.firstMove = new Promise((resolve) => {
  const keys = [['ArrowLeft', 37], ['ArrowDown', 40], ['ArrowRight', 39]]
  const hasMoved = () =>
    document.querySelectorAll('.tile, [data-2048=tile]').length > 2 ||
    parseInt(document.querySelector('.score-container, [data-2048=score]')?.textContent) > 0
  let presses = 0
  function frame() {
    if (hasMoved()) return resolve(performance.now())
    const [key, which] = keys[presses++ % keys.length]
    const init = { key, code: key, which, keyCode: which, bubbles: true, cancelable: true }
    document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', init))
    requestAnimationFrame(frame)
  }
  requestAnimationFrame(frame)
}).then((ms) => ({
  ms,
  bytes: performance.getEntries()
    .filter(({ responseEnd }) => responseEnd <= ms)
    .reduce((sum, { transferSize }) => sum + transferSize, 0),
}))`

async function visit(browser: Browser, url: string): Promise<Visit> {
  const viewport = { width: 375, height: 667 }
  const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true })
  const session = await page.context().newCDPSession(page)
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', NETWORK)
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await page.addInitScript(IMPATIENT_PLAYER)
  await page.goto(url, { waitUntil: 'commit' })
  const result = await page.evaluate<Visit>('firstMove')
  await page.close()
  return result
}

/** Copies a site, with its text gzipped as a host would send it. */
function compress(from: string, to: string): string {
  cpSync(from, to, { recursive: true, filter: (path) => !path.endsWith('storybook') })
  for (const entry of readdirSync(to, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || !/\.(html|css|js|svg|webmanifest)$/.test(entry.name)) continue
    const path = join(entry.parentPath, entry.name)
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)))
  }
  return to
}

export async function benchFirstVisit(): Promise<void> {
  const site = builtSite()
  const scratch = mkdtempSync(join(tmpdir(), '2048-bench-'))
  const ours = await serve(compress(site, join(scratch, 'ours')))
  const original = await serve(compress(ORIGINAL_FOLDER, join(scratch, 'original')))
  const browser = await chromium.launch(wholeChromium)
  try {
    const [mine, theirs]: [Visit[], Visit[]] = [[], []]
    for (let round = 0; round < ROUNDS; round++) {
      theirs.push(await visit(browser, original.url))
      mine.push(await visit(browser, ours.url))
    }
    const seconds = (visits: Visit[]): string =>
      `${(median(visits.map(({ ms }) => ms)) / 1000).toFixed(2)} s`
    const kB = (visits: Visit[]): number => median(visits.map(({ bytes }) => bytes)) / 1000
    report('time to the first move', `${seconds(mine)} against ${seconds(theirs)}`)
    const sizes = `${kB(mine).toFixed(1)} kB against ${kB(theirs).toFixed(1)} kB`
    report('downloaded by then', sizes, `${TARGET_KB} kB`, kB(mine) < TARGET_KB)
  } finally {
    await browser.close()
    ours.close()
    original.close()
    rmSync(scratch, { recursive: true })
  }
}
