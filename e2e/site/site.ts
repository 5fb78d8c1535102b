import { createGame, serialize } from '@2048/core'
import { expect } from '@playwright/test'
import { playOn } from '../../packages/core/test/boards'
import { testOn } from '../fixtures'

export { expect }
export const EXPORT = 'apps/demo/out'
export const test = testOn(EXPORT)

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } }

export const FINISHED = playOn(createGame({ seed: 'site' }), Infinity)
export const FINISHED_CODE = serialize(FINISHED)

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })

/** Opens the play page and waits for its game. */
export async function openGame(page, path = '/') {
  await page.goto(path)
  await page.locator('[data-2048="tile"]').first().waitFor()
}

export async function copiedBy(control) {
  const page = control.page()
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.evaluate(() => navigator.clipboard.writeText(''))
  await control.click()
  // Another button may still say so from an earlier press.
  await page
    .getByRole('button', { name: /copied/i })
    .first()
    .waitFor()
  const read = () => page.evaluate(() => navigator.clipboard.readText())
  await expect.poll(read).not.toBe('')
  return read()
}

/** Waits until nothing moves. The fade of a card that scrolls follows its scrolling, and never ends. */
export const stillness = (page) =>
  page.waitForFunction(() =>
    document.getAnimations().every(({ timeline }) => timeline !== document.timeline),
  )
