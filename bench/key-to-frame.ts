import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Tab } from './browser-tab'

const SLOWDOWN = 4
/** Longer than the longest animation of either game, at that speed. */
const KEY_INTERVAL_MS = 900
/**
 * A key is held past the frame, as a finger holds it. Released at once, it reaches a page that draws
 * in one frame just after that frame, and Chromium then paints another before it delivers any message.
 */
const HOLD_MS = 200

/**
 * In the page: the milliseconds from the next key to the end of the first frame in which a tile
 * slides. It looks from the game's first change to the page on, so that its frame callbacks follow
 * the game's own. A game may keep its keys from later listeners, so the key is heard on its way down.
 * It is text because the TypeScript loader adds helpers to a function that the page does not have.
 */
const WATCH = `window.keyToFrame = new Promise((resolve) => {
  const slides = ({ effect }) =>
    effect.target.matches('.tile, [data-2048=tile], [data-2048=parent]') &&
    effect.getKeyframes().some((frame) => 'translate' in frame || 'transform' in frame)
  addEventListener('keydown', ({ timeStamp }) => {
    // A message sent from a frame callback arrives once the frame is painted.
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(performance.now() - timeStamp)
    const look = () =>
      document.getAnimations().some(slides) ? port2.postMessage(0) : requestAnimationFrame(look)
    new MutationObserver((_, observer) => {
      observer.disconnect()
      requestAnimationFrame(look)
    }).observe(document.body, { subtree: true, childList: true })
  }, { once: true, capture: true })
}), undefined`

async function timeKey(page: Page, key: string): Promise<number> {
  await page.evaluate(WATCH)
  await Promise.all([page.keyboard.press(key, { delay: HOLD_MS }), sleep(KEY_INTERVAL_MS)])
  return page.evaluate<number>('keyToFrame')
}

/** For each tab, each key's time to its first frame, at a quarter of the processor. */
export async function timeKeysToFrames(tabs: Tab[], keys: string[]): Promise<number[][]> {
  const times = tabs.map((): number[] => [])
  for (const key of keys) {
    for (const [index, tab] of tabs.entries()) {
      // Slowing a page keeps a core busy, so only the one that is being timed is slowed.
      await tab.slowDown(SLOWDOWN)
      times[index]!.push(await timeKey(tab.page, key))
      await tab.slowDown(1)
    }
  }
  return times
}
