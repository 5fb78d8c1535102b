import { testOn } from '../fixtures'

export { expect } from '@playwright/test'
export const test = testOn('e2e/host/dist')

/** Opens the host page and renders the tree that `makeTree`, run in the page, returns. */
export async function host(page, makeTree, argument) {
  await page.goto('/')
  await page.evaluate(`render((${makeTree})(${JSON.stringify(argument)}))`)
  await page.locator('[data-2048="tile"]').first().waitFor({ state: 'attached' })
}

/** Mounts another tree in place of the last, which spares a loop the loading of the page. */
export async function rehost(page, makeTree, argument) {
  if (page.url() === 'about:blank') await page.goto('/')
  await page.evaluate(`for (const tree of [null, (${makeTree})(${JSON.stringify(argument)})])
    flushSync(() => render(tree))`)
}

/** A lone tile in the middle, so that the first move is legal in every direction. */
export const OPEN = {
  seed: 1,
  startGrid: [
    [0, 0, 0, 0],
    [0, 8, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
}

export const gameOf = (page, name = 'game') => page.evaluate((key) => games[key].game, name)
export const movesOf = async (page, name) => (await gameOf(page, name)).moveCount
