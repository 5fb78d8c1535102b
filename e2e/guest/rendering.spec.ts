import { createGame, move } from '@2048/core'
import { Board2048 as ServerBoard } from '@2048/react'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { expectGame, expectTilesOnCells, part } from '../board'
import { expect, host, OPEN, test } from './host'

test('StrictMode gives the same game and the same number of callbacks', async ({ page }) => {
  await host(
    page,
    (props) => {
      const onGameChange = (_, { type }) => calls.push(type)
      return h(React.StrictMode, null, h(Board2048, { ...props, onGameChange }))
    },
    { ...OPEN, keyboard: 'global', storageKey: 'k' },
  )
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('ArrowDown')
  await expectGame(page, ['left', 'down'].reduce(move, createGame(OPEN)))
  await expectTilesOnCells(page)
  expect(await page.evaluate(() => calls)).toEqual(['move', 'move'])
})

for (const how of ['mounting', 'hydrating']) {
  test(`after ${how}, the first frame has the tiles`, async ({ page }) => {
    await page.goto('/')
    const html = how === 'hydrating' && renderToString(createElement(ServerBoard))
    const tiles = await page.evaluate((html) => {
      return new Promise((resolve) => {
        const count = () => resolve(app.querySelectorAll('[data-2048="tile"]').length)
        // A microtask queued in the commit runs before the browser can paint.
        const tree = h(Board2048, { ref: () => queueMicrotask(count) })
        if (html) {
          app.innerHTML = html
          hydrateRoot(app, tree)
        } else render(tree)
      })
    }, html)
    expect(tiles).toBe(2)
  })
}

test('HTML from bare Node is laid out, hydrates and plays under a strict CSP', async ({ page }) => {
  const props = {
    seed: 1,
    size: 5,
    startTiles: 9,
    merge: 'fibonacci',
    walls: [{ row: 2, column: 2 }],
  }
  const html = renderToString(createElement(ServerBoard, props))
  await page.route('/', async (route) => {
    const body = (await (await route.fetch()).text()).replace('</main>', `${html}</main>`)
    const headers = { 'content-security-policy': "default-src 'self'; img-src data:" }
    await route.fulfill({ body, headers, contentType: 'text/html' })
  })
  await page.goto('/')
  await expectGame(page, createGame(props))
  await expectTilesOnCells(page)

  await page.evaluate(
    (props) => void (window.root = hydrateRoot(app, h(Board2048, { ...props, autoFocus: true }))),
    props,
  )
  await expect(part(page, 'board')).toBeFocused()
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('ArrowUp')
  await expectGame(page, ['left', 'up'].reduce(move, createGame(props)))
  await expectTilesOnCells(page)

  await page.evaluate((props) => root.render(h(Board2048, props, h(HintButton))), props)
  await part(page, 'hint').click()
  await expect(part(page, 'hint-arrow')).toHaveCSS('position', 'absolute')
  expect(page.workers()).toHaveLength(1)
})
