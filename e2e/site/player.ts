import { readFileSync } from 'node:fs'
import { deserialize, getMoves } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { ARROWS, expectGame } from '../board'
import { button, copiedBy, expect } from './site'

export const fixture = (name) => readFileSync(`apps/demo/test/${name}`, 'utf8')

export const points = (game) => `${game.score.toLocaleString('en-US')} points`

export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`)

/** Returns what presses a control, and resolves to what the page handed to the share sheet. */
export async function standInForShareSheet(page) {
  await page.addInitScript(() => {
    navigator.canShare = () => true
    navigator.share = async ({ files = [], ...data }) => {
      window.shared = { ...data, files: files.map(({ type }) => type) }
    }
  })
  return async (control) => {
    await page.evaluate(() => delete window.shared)
    await control.click()
    return (await page.waitForFunction(() => window.shared)).jsonValue()
  }
}

export const alertIn = (page) => page.getByRole('main').getByRole('alert')

/** A button that a small screen keeps behind More. */
export async function tool(page, name) {
  await button(page, 'More actions').or(button(page, 'How to play')).first().waitFor()
  if (!(await button(page, name).isVisible())) await button(page, 'More actions').click()
  return button(page, name)
}

export const boardButton = (page) => page.getByRole('button', { name: /^Board: / })

export async function chooseBoard(page, name) {
  await boardButton(page).click()
  const menu = page.getByRole('dialog', { name: 'Choose a board' })
  await menu.waitFor()
  if (!(await button(menu, name).isVisible())) await menu.getByText('Rectangles').click()
  await button(menu, name).click()
  await expect(boardButton(page)).toHaveAccessibleName(`Board: ${name}`)
}

/** The game on the board, as Share gives it. */
export async function sharedGame(page) {
  const link = await copiedBy(await tool(page, 'Share'))
  await page.keyboard.press('Escape')
  return deserialize(link.split('#')[1]).value
}

export async function press(page, directions) {
  for (const direction of directions) await page.keyboard.press(ARROWS[direction])
}

/** Plays `count` more moves of the game on the board by keys, and returns where they lead. */
export async function playMore(page, game, count) {
  await expectGame(page, game)
  const later = playOn(game, count)
  await press(page, getMoves(later).slice(getMoves(game).length))
  await expectGame(page, later)
  return later
}

export const listedGames = (page) =>
  page.getByRole('region', { name: 'Games', exact: true }).getByRole('listitem')

/** Goes to the stats page, and returns its list once that has `count` games. */
export async function expectListed(page, count) {
  await page.goto('/stats/')
  await expect(page.getByRole('heading', { name: 'Daily' })).toBeVisible()
  await expect(listedGames(page)).toHaveCount(count)
  return listedGames(page)
}

export async function importText(page, text) {
  const file = { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) }
  const choosing = page.waitForEvent('filechooser')
  await button(page, 'Import').click()
  await (await choosing).setFiles(file)
}
