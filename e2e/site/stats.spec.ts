import { readFileSync } from 'node:fs'
import { createGame, deserialize, move, serialize, toGrid } from '@2048/core'
import { analyze } from '@2048/core/solver'
import { branch } from '../../apps/demo/test/games'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, part } from '../board'
import {
  alertIn,
  expectListed,
  fixture,
  importText,
  listedGames,
  playMore,
  points,
  sharedGame,
} from './player'
import { button, copiedBy, expect, openGame, test } from './site'

const EXPORT_V1 = fixture('export-v1.json')
const [FIRST] = JSON.parse(EXPORT_V1).games
const firstGame = deserialize(FIRST.code).value

const played = (seed, moves, options) => playOn(createGame({ seed, ...options }), moves)
const solved = (game) =>
  game.won ? game : solved(move(game, analyze(toGrid(game), { effort: 'fast' }).moves[0].direction))
const NOTES = { mode: 'classic', startedAt: 1000, playedAt: 1000, aids: [] }
const fileGame = (game, notes) => ({ ...NOTES, code: serialize(game), ...notes })
const fileText = (games, challenges) =>
  JSON.stringify({ format: '2048-library', version: 2, games, challenges })

async function openFull(page) {
  await expectListed(page, 0)
  await importText(page, EXPORT_V1)
  await expect(listedGames(page)).toHaveCount(7)
  return listedGames(page)
}

async function exported(page) {
  const downloading = page.waitForEvent('download')
  await button(page, 'Export').click()
  return readFileSync(await (await downloading).path(), 'utf8')
}

test('games move to another device and back, and the boards follow', async ({
  page,
  browser,
  baseURL,
}) => {
  await openGame(page)
  let game = await playMore(page, await sharedGame(page), 15)
  await expectListed(page, 1)

  const other = await (await browser.newContext({ baseURL })).newPage()
  await expectListed(other, 0)
  await importText(other, await exported(page))
  await expect(other.getByText('Added 1 game.')).toBeVisible()
  await expect(other.getByRole('row', { name: 'Classic' }).getByRole('cell')).toHaveText(
    [1, 0, game.score, game.score].map(String),
  )
  await openGame(other)
  await expect(part(other, 'best')).toHaveText(String(game.score))
  await (await expectListed(other, 1)).getByRole('link', { name: 'Resume' }).click()
  game = await playMore(other, game, 10)
  await expectListed(other, 1)

  await importText(page, await exported(other))
  await other.context().close()
  await expect(page.getByText('Added 0 games. Brought 1 up to date.')).toBeVisible()
  await expect(listedGames(page)).toContainText([points(game)])
  await openGame(page)
  await expectGame(page, game)
  await expect(part(page, 'best')).toHaveText(String(game.score))
})

test('an import says what it refused, and a damaged file changes nothing', async ({ page }) => {
  await expectListed(page, 0)
  await importText(page, EXPORT_V1.slice(0, -30))
  await expect(alertIn(page)).toHaveText('The file is damaged or cut short. Nothing was changed.')
  await importText(page, EXPORT_V1.replace(FIRST.code, FIRST.code.slice(0, -9)))
  await expect(page.getByText('Added 6 games and 1 challenge. Refused 1:')).toBeVisible()
  await expect(page.getByText(/Game 1: .*cut short/)).toBeVisible()
  await expect(alertIn(page)).toHaveCount(0)
})

test('a long import shows its progress, and the list comes in pages', async ({ page }) => {
  await expectListed(page, 0)
  const games = Array.from({ length: 50 }, (_, seed) => fileGame(played(seed, 500, { size: 6 })))
  const progress = page.getByRole('progressbar', { name: /Replaying [\d,]+ of 500/ }).waitFor()
  await importText(page, fileText(Array(10).fill(games).flat()))
  await progress
  await expect(listedGames(page)).toHaveCount(20)
  await button(page, 'Show more').click()
  await expect(listedGames(page)).toHaveCount(40)
})

test('both players find a challenge with its verdict, and can send it back', async ({ page }) => {
  const attempt = (game, mine) => ({ code: serialize(game), mine, at: 1000 })
  const [sent, received] = [played('a', 10), played('b', 10)]
  const [answer, own] = [played('a', Infinity), played('b', Infinity)]
  const challenges = [{ sent: attempt(sent, true), answers: [attempt(answer, false)] }]
  await expectListed(page, 0)
  const games = [fileGame(own, { mode: 'challenge', rival: serialize(received), startedAt: 2000 })]
  await importText(page, fileText(games, challenges))
  const rows = page.getByRole('region', { name: 'Challenges' }).getByRole('listitem')
  await expect(rows).toContainText([
    `You win by ${points({ score: own.score - received.score })}.`,
    `Your friend wins by ${points({ score: answer.score - sent.score })}.`,
  ])
  expect(await copiedBy(button(rows.first(), 'Send it back'))).toContain(
    `#answer=${serialize(own)}&to=${serialize(received)}`,
  )
  await expect(button(rows.last(), 'Share the result')).toBeVisible()
  await button(rows.last(), 'Delete').click()
  await expect(rows).toHaveCount(1)
  await button(page, 'Undo').click()
  await expect(rows).toHaveCount(2)
})

test('the list marks a try that does not count, and shows a won 3x3 game in gold', async ({
  page,
}) => {
  const rows = await expectListed(page, 0)
  const daily = played('daily-2030-01-03', Infinity)
  const unfinished = branch(daily, 2, 3)
  const small = solved(createGame({ size: 3, target: 256, seed: 'gold' }))
  await importText(
    page,
    fileText([
      fileGame(small, { playedAt: 3000 }),
      fileGame(daily, { mode: 'daily', startedAt: 2000, playedAt: 2000 }),
      fileGame(unfinished, { mode: 'daily' }),
    ]),
  )
  await expect(rows).toHaveCount(3)
  await expect(rows.filter({ hasText: 'Another try counts' })).toContainText([points(unfinished)])
  await expect(rows.first().locator('[data-grade]')).toHaveAttribute('data-grade', 'won')
})

test('a deleted daily leaves the list, and its day stays played', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-03T12:00:00Z')
  const game = played('daily-2030-01-03', Infinity)
  const rows = await expectListed(page, 0)
  await importText(page, fileText([fileGame(game, { mode: 'daily' })]))
  await button(rows, 'Delete').click()
  await expect(rows).toHaveCount(0)
  await page.getByRole('link', { name: 'Jan 3, 2030: Finished' }).click()
  await expectGame(page, game)
})

test('a library that does not answer is named, and one that may be evicted too', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { open } = indexedDB
    const silent = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)
    Object.assign(indexedDB, { open: silent })
    window.wake = () => Object.assign(indexedDB, { open })
    Object.assign(navigator.storage, {
      persisted: async () => !!window.kept,
      persist: async () => (window.kept = window.agrees),
    })
  })
  await page.goto('/stats/')
  await expect(alertIn(page)).toContainText('does not answer')
  await page.evaluate(() => void window.wake())
  await button(page, 'Try again').click()
  await importText(page, EXPORT_V1)
  await expect(alertIn(page)).toHaveCount(0)

  await button(page, 'Ask it to keep them').click()
  await expect(page.getByText('It said no.')).toBeVisible()
  await page.evaluate(() => void (window.agrees = true))
  await button(page, 'Ask it to keep them').click()
  await expect(page.getByText('This browser may clear them.')).toHaveCount(0)
})

test('assisted games are counted apart, each chart has a table, and a Best can be cleared', async ({
  page,
}) => {
  await openFull(page)
  const classic = page.getByRole('row', { name: 'Classic 4 × 4' }).getByRole('cell')
  const score = firstGame.score.toLocaleString('en-US')
  await expect(classic).toHaveText(['0', '0', '–', score])
  await expect(page.getByRole('img', { name: 'Accuracy of 1 game' })).toBeVisible()
  await button(page, 'Undo or hints').click()
  await expect(classic).toHaveText(['1', '0', score, score])
  for (const [name, figure] of [
    ['Score', score],
    ['Accuracy', '62%'],
  ]) {
    await expect(page.getByRole('img', { name: `${name} of 1 game` })).toBeVisible()
    await page.getByText(`${name} As a table`).click()
    await expect(page.locator('details[open]').last()).toContainText(figure)
  }
  await expect(page.getByRole('table', { name: 'top tile' }).getByRole('cell')).toHaveText(['1'])

  // Only the Best that came without its game offers it.
  await page.getByRole('button', { name: /^Clear the Best/ }).click()
  await button(page.getByRole('dialog'), 'Clear').click()
  await expect(page.getByRole('row', { name: 'Classic 5 × 5' })).toHaveCount(0)
})

test('the list sorts, filters, stars, and deletes with undo', async ({ page }) => {
  const rows = await openFull(page)
  await page.getByLabel('Sort by').selectOption('Oldest')
  await expect(rows.first()).toContainText(/Side\sgame/)
  await page.getByLabel('Board', { exact: true }).selectOption('3x5')
  await expect(rows).toContainText(['Autoplay'])
  await page.getByLabel('Board', { exact: true }).selectOption('All boards')
  await page.getByLabel('Mode', { exact: true }).selectOption('Timed')
  await button(rows, 'Star').click()
  await expect(button(rows, 'Star')).toHaveAttribute('aria-pressed', 'true')
  await page.getByLabel('Mode', { exact: true }).selectOption('All modes')
  await page.getByLabel('Show', { exact: true }).selectOption('Starred')
  await expect(rows).toContainText(['Timed', 'Classic'])

  await button(rows.first(), 'Delete').press('Space')
  await expect(rows).toContainText(['Classic'])
  await expect(button(page, 'Undo')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(rows).toContainText(['Timed', 'Classic'])
  // The second tap of a double tap does not delete the game that moves up.
  await button(rows.first(), 'Delete').dblclick({ delay: 150 })
  await expect(rows).toHaveCount(1)
  await rows.getByRole('link', { name: 'Replay' }).click()
  await expect(page).toHaveURL(`/replay/#${FIRST.code}`)
  await page.goBack()
  await expect(page.getByText('1 of 6 games')).toBeVisible()
})
