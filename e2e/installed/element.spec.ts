import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createGame, move, serialize } from '@2048/core'
import { ja } from '@2048/react/locales'
import { expect } from '@playwright/test'
import { readPage } from '../../scripts/docs/page'
import { pack } from '../../scripts/packages'
import { inRoot } from '../../scripts/root'
import { serve } from '../../scripts/serve'
import { axeFindings } from '../axe'
import { drag, expectGame, expectTilesOnCells, gridIn, lineFrom, part } from '../board'
import { quietTest as test } from '../fixtures'
import { installedApp, VITE, VITE_ADDRESS, withServer } from './host'

const app = installedApp('vue-app', (scratch) => [pack('element', scratch)])

const DIST = 'node_modules/@2048/element/dist'

const openFile = (page, name) => page.goto(pathToFileURL(join(app.folder, name)).href)
const inElement = (page, work, argument) => page.locator('board-2048').evaluate(work, argument)
const setAttribute = (page, name, value) =>
  inElement(page, (element, pair) => element.setAttribute(...pair), [name, value])

test.describe('in a plain HTML file', () => {
  const DEALT = createGame({ seed: 'plain' })
  const MOVED = move(DEALT, 'left')

  test.beforeEach(async ({ page }) => {
    await openFile(page, 'plain.html')
    await expectGame(page, DEALT)
    await part(page, 'board').press('ArrowLeft')
    await expectGame(page, MOVED)
  })

  test('plays by key, swipe and button, speaks, and is there after a reload', async ({ page }) => {
    await expect(part(page, 'announcer')).toContainText('Moved left.')
    await drag(page, await lineFrom(part(page, 'board'), 'right'))
    await expectGame(page, move(MOVED, 'right'))
    await expectTilesOnCells(page)
    await page.getByRole('button', { name: 'Undo' }).click()
    await page.reload()
    await expectGame(page, MOVED)
    expect(await axeFindings(page, 'board-2048')).toEqual([])
  })

  test('has an api, and its events reach the page from inside a shadow root', async ({ page }) => {
    const heard = await inElement(page, (element) => {
      const heard = []
      document.querySelector('aside').attachShadow({ mode: 'open' }).append(element)
      document.addEventListener('game-event', ({ detail }) => heard.push(detail.type))
      element.props = { onEvent: ({ type }) => heard.push(`${type} by prop`) }
      element.api.undo()
      return [...heard, element.api.game.moveCount]
    })
    expect(heard).toEqual(['undo', 'undo by prop', 0])
  })

  test('keeps its game when it is moved, or is away for a while', async ({ page }) => {
    await inElement(page, (element) => element.removeAttribute('storage-key'))
    await inElement(page, (element) => document.querySelector('aside').append(element))
    await expectGame(page, MOVED)

    const apiWhileAway = await inElement(page, async (element) => {
      element.remove()
      await new Promise((resolve) => setTimeout(resolve, 100))
      const { api } = element
      document.body.append(element)
      return api
    })
    expect(apiWhileAway).toBeNull()
    await expectGame(page, MOVED)
    await part(page, 'board').press('ArrowRight')
    await expectGame(page, move(MOVED, 'right'))
    expect(await inElement(page, ({ api }) => api.game.moveCount)).toBe(2)
  })

  test("plays on in an iframe's document, by that document's keys", async ({ page }) => {
    await setAttribute(page, 'keyboard', 'global')
    await inElement(page, (element) => {
      const frame = Object.assign(document.createElement('iframe'), { width: 520, height: 600 })
      document.body.append(frame)
      frame.contentDocument.body.append(element)
    })
    const [, frame] = page.frames()
    await page.locator('iframe').click({ position: { x: 4, y: 4 } })
    await page.keyboard.press('ArrowRight')
    await expectGame(frame, move(MOVED, 'right'))
    await expectTilesOnCells(frame)

    await frame.locator('board-2048').evaluate((element) => parent.document.body.prepend(element))
    await page.getByRole('button', { name: 'Undo' }).click()
    await expectGame(page, MOVED)
  })

  test('has the code of its game, and a property for each attribute', async ({ page }) => {
    expect(await inElement(page, ({ code }) => code)).toBe(serialize(MOVED))
    const seen = await inElement(page, (element) => {
      Object.assign(element, { size: 5, moveLimit: '30', storageKey: undefined })
      return [element.code, element.moveLimit, element.cloneNode().outerHTML]
    })
    expect(seen).toEqual([
      serialize(createGame({ seed: 'plain', size: 5, moveLimit: 30 })),
      30,
      '<board-2048 seed="plain" size="5" move-limit="30"></board-2048>',
    ])
    const codes = await inElement(page, (element) => {
      element.props = { game: null }
      return [element.code, document.createElement('board-2048').code]
    })
    expect(codes).toEqual([null, null])
  })

  test('shows its children below the board and in the end card', async ({ page }) => {
    const fill = (html) => inElement(page, (element, html) => (element.innerHTML = html), html)
    await fill('\n  <!-- --> <button slot="overlay">Send</button>\n')
    await expect(part(page, 'footer')).toBeHidden()
    await fill('<button>Help</button><input aria-label="Name"><button slot="overlay">Send</button>')
    const [help, send] = ['Help', 'Send'].map((name) => page.getByRole('button', { name }))
    await expect(send).toBeHidden()
    expect(await help.boundingBox()).toMatchObject({
      y: (await part(page, 'footer').boundingBox()).y,
    })

    await page.getByRole('textbox').pressSequentially('wasd')
    await expect(page.getByRole('textbox')).toHaveValue('wasd')
    await help.press('ArrowRight')
    await expectGame(page, move(MOVED, 'right'))

    await inElement(page, (element) => {
      element.querySelector('[slot]').onclick = element.api.restart
      element.api.end()
    })
    await send.click()
    await expect(send).toBeHidden()
    await expect(part(page, 'board')).toBeFocused()
  })

  test('takes walls, a rule and a final win', async ({ page }) => {
    const rules = { merge: 'fibonacci', walls: '[{"row": 0, "column": 2}]', target: 3 }
    const start = { startGrid: '[[1, 2, 0, 0]]', allowKeepPlaying: 'false' }
    await inElement(page, (element, all) => Object.assign(element, all), { ...rules, ...start })
    await expect(part(page, 'wall')).toHaveCount(1)
    await part(page, 'board').press('ArrowRight')
    await expect(part(page, 'try-again')).toBeVisible()
    await expect(part(page, 'score')).toHaveText('3')
  })

  test('can be styled by its parts', async ({ page }) => {
    await page.addStyleTag({ content: 'board-2048::part(tile) { color: rgb(1, 2, 3) }' })
    await expect(part(page, 'tile').first()).toHaveCSS('color', 'rgb(1, 2, 3)')
    await inElement(page, ({ api }) => api.end())
    await expect(part(page, 'card')).toHaveAttribute('part', 'card')
    await expect(page.locator('[data-2048]:not([part])')).toHaveCount(0)
  })

  test('shows a DOM node from renderTile, be it new or shared', async ({ page }) => {
    await inElement(page, (element) => {
      const shared = Object.assign(document.createElement('b'), { textContent: 'two' })
      const renderTile = ({ value }) => (value === 2 ? shared : new Text(`new ${value}`))
      element.props = { startGrid: [[2, 2, 2, 4, 8]], fourChance: 0, renderTile }
    })
    await expect(part(page, 'tile')).toHaveText(['two', 'two', 'two', 'new 4', 'new 8'])
    await part(page, 'board').press('ArrowLeft')
    const texts = async () => (await part(page, 'tile').allTextContents()).sort()
    await expect.poll(texts).toEqual(['new 4', 'new 4', 'new 8', 'two', 'two'])
  })

  test('warns and speaks English until its language is loaded', async ({ page, complaints }) => {
    await setAttribute(page, 'locale', 'de-AT')
    await expect.poll(() => complaints.pop()).toContain('needs the script board-2048.de.js')
    await expect(part(page, 'restart')).toHaveText('New game')
    await page.addScriptTag({ url: `${DIST}/board-2048.de.js` })
    await expect(part(page, 'restart')).toHaveText('Neues Spiel')
    await expectGame(page, MOVED)
  })

  test('saves, and lets go of the keys, when it is removed', async ({ page }) => {
    await setAttribute(page, 'keyboard', 'global')
    const [saved, wasTaken] = await inElement(page, async (element) => {
      const before = JSON.stringify(localStorage)
      element.api.move('right')
      element.remove()
      await Promise.resolve().then().then().then()
      const saved = JSON.stringify(localStorage) !== before
      await new Promise((resolve) => setTimeout(resolve, 200))
      const key = { key: 'ArrowUp', code: 'ArrowUp', bubbles: true, cancelable: true }
      return [saved, !document.body.dispatchEvent(new KeyboardEvent('keydown', key))]
    })
    expect({ saved, wasTaken }).toEqual({ saved: true, wasTaken: false })
  })

  for (const [name, value, message] of [
    ['size', '<b>large', 'size must be a number, or rows and columns such as 3x5, not "<b>large"'],
    ['size', '99', 'size'],
    ['power-ups', '{"swap": -1}', 'swap'],
    ['time-limit', '0', 'timeLimit must be'],
  ]) {
    test(`${name}="${value}" shows its message until it is mended`, async ({ page }) => {
      await setAttribute(page, name, value)
      await expect(page.getByRole('alert')).toContainText(message)
      await expect(part(page, 'board')).toHaveCount(0)
      expect(await inElement(page, ({ api }) => api)).toBeNull()

      await inElement(page, (element, name) => element.removeAttribute(name), name)
      await expect(page.getByRole('alert')).toHaveCount(0)
      await expectGame(page, MOVED)
      await part(page, 'board').press('ArrowRight')
      await expectGame(page, move(MOVED, 'right'))
    })
  }

  test('one that is bad from the start can be mended too', async ({ page }) => {
    await page.evaluate(() => (document.body.innerHTML = '<board-2048 size="99" seed="a">'))
    await expect(page.getByRole('alert')).toContainText('99')
    await setAttribute(page, 'size', '3x5')
    await expectGame(page, createGame({ seed: 'a', size: { rows: 3, columns: 5 } }))
    expect(await inElement(page, ({ api }) => api.game.columns)).toBe(5)
  })

  test("takes the page's variables, scheme and size, and none of its rules", async ({ page }) => {
    await page.addStyleTag({
      content: `
        body { --g2048-board: rgb(1, 2, 3); color-scheme: dark }
        div, button { display: none !important }
        board-2048 { width: 600px; height: 200px }`,
    })
    await setAttribute(page, 'fit', 'contain')
    await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
    await expect(part(page, 'cell').first()).toHaveCSS('background-color', 'rgb(39, 44, 67)')
    await expect(part(page, 'board')).toHaveCSS('height', '200px')
  })
})

for (const [charset, ...scripts] of [
  ['shift_jis', 'board-2048.ja.js', 'board-2048.js'],
  ['windows-1252', 'board-2048.js', 'board-2048.ja.js'],
]) {
  test(`speaks Japanese in a ${charset} page that loads ${scripts[0]} first`, async ({ page }) => {
    const tags = scripts.map((name) => `<script src="${DIST}/${name}"></script>`).join('')
    const board = '<board-2048 locale="ja" size="3&times;5"></board-2048>'
    app.write('encoded.html', `<!doctype html><meta charset="${charset}">${board}${tags}`)
    await openFile(page, 'encoded.html')
    await expect(part(page, 'restart')).toHaveText(ja.labels.newGame)
    await expect(part(page, 'cell')).toHaveCount(15)
  })
}

test('what is set before the upgrade beats the attributes', async ({ page }) => {
  await openFile(page, 'late.html')
  await expectGame(page, createGame({ seed: 'later', size: 3 }))
  await expect(page.getByRole('button', { name: 'Again' })).toBeVisible()
})

test('plays under a strict CSP, loaded as a module and a script', async ({ page }) => {
  const server = await serve(app.folder)
  await page.goto(`${server.url}/strict.html`)
  await expect(part(page, 'clock')).toHaveText('3:00')
  await part(page, 'board').press('ArrowLeft')
  await expect(part(page, 'moves-left')).toHaveText('49')
  await expect(part(page, 'clock')).toHaveText(/^2:/)
  await expectTilesOnCells(page)

  await page.getByRole('button', { name: 'Remove, 1 left' }).click()
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await gridIn(page)).flat().filter(Boolean)).toHaveLength(2)
  server.close()
})

test('shows a tile set, its ladder and a share button under a strict CSP', async ({ page }) => {
  const server = await serve(app.folder)
  await page.goto(`${server.url}/strict.html`)
  const tileSet = [{ name: 'Egg', background: 'rgb(1, 2, 3)' }]
  await inElement(page, (element, set) => Object.assign(element, set), {
    tileSet,
    ladder: '',
    share: true,
  })
  await expect(part(page, 'tile')).toHaveText(['Egg', 'Egg', '8'])
  await expect(part(page, 'tile').first()).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  await expect(part(page, 'rung')).toHaveCount(11)
  const [download] = await Promise.all([page.waitForEvent('download'), part(page, 'share').click()])
  expect(download.suggestedFilename()).toBe('A-strict-page-0.png')
  server.close()
})

test('a server can import it', () => {
  const imports = 'import "@2048/element"; import "@2048/element/board-2048.de.js"'
  expect(app.node('--input-type=module', '--eval', imports)).toBe('')
})

test("the docs' Vue app plays", async ({ page }) => {
  for (const [name, text] of readPage(inRoot('docs/guide/element.md')).files) app.write(name, text)
  app.node(`node_modules/${VITE}`, 'build')
  await withServer(app.folder, [VITE, 'preview', ...VITE_ADDRESS], async (url) => {
    await page.goto(url)
    await page.getByRole('combobox').selectOption('5')
    await expect(part(page, 'cell')).toHaveCount(25)
    await part(page, 'board').press('ArrowLeft')
    await part(page, 'board').press('ArrowRight')
    await expect(page.getByText(/^[12] moves$/)).toBeVisible()
    await expect(part(page, 'restart')).toHaveText('Again')
    await page.getByRole('button', { name: 'Give up' }).click()
    await expect(part(page, 'overlay')).toContainText('Game over')
  })
})
