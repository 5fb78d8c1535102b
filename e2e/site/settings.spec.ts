import { createGame, move, serialize } from '@2048/core'
import { axeFindings } from '../axe'
import { drag, expectGame, part } from '../board'
import { coloursOf, EVERY_TILE, lowestContrast } from '../guest/contrast'
import { expectListed, fixture, importText, listedGames, sharedGame, tool } from './player'
import { button, expect, FINISHED_CODE, openGame, stillness, test } from './site'

async function choose(page, ...labels) {
  await button(page, 'Settings').click()
  const dialog = page.getByRole('dialog')
  for (const name of labels)
    await button(dialog, name).or(dialog.getByRole('switch', { name })).click()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

const styleOf = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], name)

test('the theme and the speed hold on every page, from its first paint', async ({ page }) => {
  await openGame(page)
  await choose(page, 'Dark', 'Slow')
  await expect.poll(() => styleOf(part(page, 'board'), 'backgroundColor')).toBe('rgb(28, 32, 50)')
  expect(await styleOf(part(page, 'tiles'), 'transitionDuration')).toBe('0.22s')
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }))
  await page.goto('/stats/')
  expect(await styleOf(page.locator('body'), 'backgroundColor')).toBe('rgb(18, 20, 31)')
})

test('settings that cannot load say so, and do not open later by themselves', async ({
  page,
  complaints,
}) => {
  await openGame(page, '/#timed')
  await button(page, 'How to play').waitFor()
  await page.context().setOffline(true)
  const said = []
  page.on('dialog', (alert) => said.push(alert.message()) && alert.dismiss())
  await button(page, 'Settings').click()
  await expect.poll(() => said.join()).toContain('Check the connection')
  await expect(part(page, 'board')).toBeVisible()
  await page.context().setOffline(false)
  await choose(page, 'Dark')
  expect(
    complaints.splice(0).filter((text) => !text.includes('ERR_INTERNET_DISCONNECTED')),
  ).toEqual([])
})

test('every tile of the warm palette has a contrast of 4.5', async ({ page }) => {
  await openGame(page, `/#from=${serialize(createGame({ startGrid: EVERY_TILE }))}`)
  for (const [theme, board] of [
    ['Light', 'rgb(187, 173, 160)'],
    ['Dark', 'rgb(46, 40, 32)'],
  ]) {
    await choose(page, 'Warm', theme)
    await expect.poll(() => styleOf(part(page, 'board'), 'backgroundColor')).toBe(board)
    await expect(part(page, 'tile')).toHaveCount(18)
    expect(lowestContrast(await coloursOf(part(page, 'tile')))).toBeGreaterThanOrEqual(4.5)
  }
})

test('H J K L can be turned on, and page-wide keys off', async ({ page }) => {
  await openGame(page)
  const deal = await sharedGame(page)
  await page.keyboard.type('hjkl')
  await choose(page, 'H J K L')
  await page.keyboard.type('hjkl')
  const game = ['left', 'down', 'up', 'right'].reduce((at, way) => move(at, way), deal)
  await expectGame(page, game)

  await choose(page, 'Page-wide keys')
  await expect(part(page, 'board')).toBeFocused()
  await button(page, 'Settings').focus()
  await page.keyboard.type('asdw')
  await part(page, 'board').focus()
  await page.keyboard.type('a')
  await expectGame(page, move(game, 'left'))
})

test('a tile set shows on the board, beside settings that an earlier release stored', async ({
  page,
}) => {
  const released = { theme: 'dark', palette: 'warm', speed: 'off', hjkl: true, pageKeys: true }
  await page.addInitScript(
    (json) => (localStorage['site:settings:1'] ??= json),
    JSON.stringify(released),
  )
  await openGame(page)
  await expect(part(page, 'tile').first()).toHaveText(/^[24]$/)
  await button(page, 'Settings').click()
  await page.getByRole('combobox', { name: 'Tiles' }).selectOption('letters')
  await page.reload()
  await expect(part(page, 'tile').first()).toHaveText(/^[AB]$/)
  const stored = await page.evaluate(() => JSON.parse(localStorage['site:settings:1']))
  expect(stored).toMatchObject({ ...released, tileSet: 'letters' })
})

test('a gamepad plays, with sound and vibration only once they are chosen', async ({ page }) => {
  await page.addInitScript(() => {
    const pad = { index: 0, axes: [0, 0], buttons: [] }
    window.felt = new Set()
    navigator.getGamepads = () => [pad]
    navigator.vibrate = () => window.felt.add('vibration')
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.felt.add('sound')
    window.hold = async (state) => {
      for (const next of [state, state, { axes: [0, 0], buttons: [] }]) {
        Object.assign(pad, next)
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
      }
    }
  })
  const hold = (state) => page.evaluate((state) => window.hold(state), state)
  const felt = () => page.evaluate(() => [...window.felt].sort())
  const deal = createGame({
    seed: 'a',
    startGrid: [
      [2, 2, 0, 0],
      [0, 0, 0, 0],
    ],
  })
  await openGame(page, `/#from=${serialize(deal)}`)
  await button(page, 'How to play').waitFor()
  await hold({ axes: [0.9, 0.2] })
  await expectGame(page, move(deal, 'right'))
  await hold({ buttons: [{}, { pressed: true }] })
  await expectGame(page, deal)
  expect(await felt()).toEqual([])

  await choose(page, 'Sound', 'Vibration', 'Springy tiles')
  await expect(async () => {
    await hold({ buttons: [{}, { pressed: true }] })
    await hold({ axes: [-1, 0] })
    expect(await felt()).toEqual(['sound', 'vibration'])
  }).toPass()
  await expectGame(page, move(deal, 'left'))
})

test('a click outside closes a dialog, and a drag across its edge does not', async ({ page }) => {
  await openGame(page)
  await button(page, 'Settings').click()
  const dialog = page.getByRole('dialog')
  const { x, y } = await dialog.getByRole('heading').boundingBox()
  const [inside, outside] = [x + 60, 5].map((left) => [left, y + 10])
  await drag(page, [inside, outside])
  await drag(page, [outside, inside])
  await expect(dialog).toBeVisible()
  await page.mouse.click(...outside)
  await expect(dialog).toHaveCount(0)
})

test('every setting shows on a phone that lies on its side', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 })
  await openGame(page)
  await button(page, 'Settings').click()
  await page.getByRole('dialog').waitFor()
  for (const control of await page.getByRole('dialog').locator('input, select').all()) {
    await expect(control).toBeInViewport({ ratio: 1 })
  }
})

for (const [palette, width, theme] of [
  ['Cool', 375, 'Light'],
  ['Warm', 1280, 'Dark'],
]) {
  test(`axe finds nothing in dialogs and full stats: ${palette}, ${theme}`, async ({ page }) => {
    test.slow()
    async function check() {
      await stillness(page)
      expect(await axeFindings(page)).toEqual([])
    }
    async function checkDialog(opener) {
      await opener.click()
      await page.getByRole('dialog').waitFor()
      await check()
      await page.keyboard.press('Escape')
    }

    await page.setViewportSize({ width, height: 800 })
    await page.clock.setFixedTime('2030-01-03T12:00:00Z')
    await expectListed(page, 0)
    await choose(page, palette, theme)
    await check()
    await importText(page, fixture('export-v1.json'))
    await button(page, 'Undo or hints').click()
    await button(listedGames(page).last(), 'Delete').click()
    await button(page, 'Undo').waitFor()
    await check()
    await checkDialog(button(page, 'Settings'))

    await openGame(page, '/#power-ups')
    const help = await tool(page, 'How to play')
    await check()
    await checkDialog(help)
    await openGame(page, `/#challenge=${FINISHED_CODE}`)
    await check()
    await openGame(page, '/#daily=2030-01-01')
    await part(page, 'overlay').waitFor()
    await check()
    await checkDialog(button(page, 'Past days'))
  })
}
