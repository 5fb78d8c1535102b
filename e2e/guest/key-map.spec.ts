import { part } from '../board'
import { expect, gameOf, host, movesOf, OPEN, test } from './host'

const probed = (props) => h(Board2048, { autoFocus: true, ...props }, h(Probe))

/** The direction that `press` plays, which is then taken back. */
async function directionOf(page, press) {
  await press()
  const { lastMove } = await gameOf(page)
  await page.evaluate(() => games.game.undo())
  return lastMove?.direction
}

test('the number pad moves, with NumLock on and off', async ({ page }) => {
  await host(page, probed, OPEN)
  const input = await page.context().newCDPSession(page)
  for (const [digit, direction] of [
    [8, 'Up'],
    [4, 'Left'],
    [2, 'Down'],
    [6, 'Right'],
  ]) {
    for (const key of [`${digit}`, `Arrow${direction}`]) {
      const press = () =>
        input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code: `Numpad${digit}` })
      expect(await directionOf(page, press)).toBe(direction.toLowerCase())
    }
  }
  expect(await directionOf(page, () => page.keyboard.press('Digit8'))).toBeUndefined()
})

test("a key with no code, as a host's test sends it, goes by its letter", async ({ page }) => {
  await host(page, probed, { ...OPEN, keys: { right: ['KeyL'] } })
  for (const [key, direction] of Object.entries({ a: 'left', W: 'up', l: 'right' })) {
    const press = () => part(page, 'board').dispatchEvent('keydown', { key })
    expect(await directionOf(page, press)).toBe(direction)
  }
})

test("`keys` replaces a command's keys, beats other defaults, and turns keys off", async ({
  page,
}) => {
  await host(page, probed, { ...OPEN, keys: { left: ['KeyH', 'KeyU'], restart: [] } })
  const plays = (key) => directionOf(page, () => page.keyboard.press(key))
  for (const key of ['h', 'u']) expect(await plays(key)).toBe('left')
  for (const key of ['a', 'ArrowLeft']) expect(await plays(key)).toBeUndefined()

  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('r')
  expect(await movesOf(page)).toBe(1)
  await page.keyboard.press('z')
  expect(await movesOf(page)).toBe(0)
})

test('the board is an application only while it takes keys', async ({ page }) => {
  await host(page, probed, OPEN)
  for (const [props, role] of [
    [{ keyboard: 'off' }, 'group'],
    [{ keyboard: 'global' }, 'application'],
    [{ readOnly: true }, 'group'],
    [{}, 'application'],
  ]) {
    await page.evaluate((props) => render(h(Board2048, props)), props)
    await expect(part(page, 'board')).toHaveRole(role)
    await expect(part(page, 'board')).toHaveAccessibleName('2048 game')
  }
})
