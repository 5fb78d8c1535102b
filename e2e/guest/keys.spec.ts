import { createGame, move, undo } from '@2048/core'
import { ARROWS, drag, expectGame, expectTilesOnCells, lineFrom, part, worstOffset } from '../board'
import { expect, gameOf, host, movesOf, OPEN, rehost, test } from './host'

const probed = (props) => h(Board2048, props, h(Probe))

for (const owner of ['the component', 'the host']) {
  test(`200 keys with no pause all count, when ${owner} owns the game`, async ({ page }) => {
    const controlled = owner === 'the host'
    await host(
      page,
      (controlled) => {
        function Host() {
          const [game, setGame] = React.useState(() => core.createGame({ seed: 9, size: 5 }))
          const onGameChange = (next) => setGame(structuredClone(next))
          return probedBoard({ game, onGameChange })
        }
        const probedBoard = (props) => h(Board2048, { autoFocus: true, ...props }, h(Probe))
        return controlled ? h(Host) : probedBoard({ seed: 9, size: 5 })
      },
      controlled,
    )
    await expect(part(page, 'board')).toBeFocused()
    let game = createGame({ seed: 9, size: 5 })
    const keys = []
    for (let turn = 1; turn <= 200; turn++) {
      const direction = Object.keys(ARROWS)[(turn * 7 + (turn >> 2)) % 4]
      if (turn % 45 === 0) keys.push('r', 'u')
      if (turn % 11 === 0) keys.push('u')
      keys.push(ARROWS[direction])
      game = move(turn % 11 ? game : undo(game), direction)
    }
    await Promise.all(keys.map((key) => page.keyboard.down(key)))
    await expectGame(page, game)
    expect(await gameOf(page)).toEqual(game)
    await expectTilesOnCells(page)
    await expect(part(page, 'parent')).toHaveCount(0)
  })
}

for (const keyboard of ['focus', 'global']) {
  test(`fields and widgets keep their keys, with keyboard="${keyboard}"`, async ({ page }) => {
    await host(
      page,
      (props) => {
        const widgets = (place) =>
          h(
            'div',
            { className: place },
            h('input'),
            h('textarea'),
            h('div', { contentEditable: true }),
            h('select', null, h('option', null, 'one'), h('option', null, 'two')),
            h('input', { type: 'range' }),
            h('div', { role: 'tablist' }, h('button', { role: 'tab' }, 'Tab')),
            h('div', { role: 'slider', tabIndex: 0 }),
            h(
              'div',
              { tabIndex: 0, style: { overflow: 'auto', height: 20 } },
              h('h1', null, 'Pane'),
            ),
            h('button', { onKeyDown: (event) => event.preventDefault() }, 'Handled'),
            h('span', {
              ref(span) {
                if (span) span.attachShadow({ mode: 'open' }).innerHTML = '<input>'
              },
            }),
          )
        const board = h(Board2048, props, h(Probe), widgets('inside'))
        return h('div', { style: { display: 'flex' } }, board, widgets('beside'))
      },
      { ...OPEN, keyboard },
    )
    const before = await gameOf(page)
    for (const place of keyboard === 'global' ? ['.inside', '.beside'] : ['.inside']) {
      const widgets = page
        .locator(place)
        .locator('input,textarea,select,button,[tabindex],[contenteditable]')
      await expect(widgets).toHaveCount(10)
      for (const widget of await widgets.all()) {
        await widget.focus()
        await page.keyboard.type('wasd r')
        await page.keyboard.press('ArrowLeft')
        await page.keyboard.type('!')
      }
      await expect(widgets.first()).toHaveValue('wasd !r')
    }
    expect(await page.evaluate(() => games.game.canUndo)).toBe(false)
    expect(await gameOf(page)).toEqual(before)
  })
}

test('Tab leaves the board, and an arrow with a modifier is not ours', async ({ page }) => {
  await host(
    page,
    (props) => [h(Board2048, { key: 1, ...props }, h(Probe)), h('input', { key: 2 })],
    OPEN,
  )
  await page.evaluate(() =>
    addEventListener('keydown', (event) => calls.push(event.defaultPrevented)),
  )
  await part(page, 'board').focus()
  for (const modifier of ['Control', 'Alt', 'Meta', 'Shift']) {
    await page.keyboard.press(`${modifier}+ArrowDown`)
  }
  await page.keyboard.press('Tab')
  await expect(page.getByRole('textbox')).toBeFocused()
  expect(await movesOf(page)).toBe(0)
  // Each modifier and its arrow, and Tab.
  expect(await page.evaluate(() => calls)).toEqual(Array(9).fill(false))
})

test('Space, R or a slip on New game loses nothing', async ({ page }) => {
  await host(page, probed, OPEN)
  await part(page, 'board').press('ArrowLeft')
  const game = move(createGame(OPEN), 'left')
  await page.keyboard.press('Space')
  await expectGame(page, game)
  for (const slip of [() => page.keyboard.press('r'), () => part(page, 'restart').dblclick()]) {
    await slip()
    await expectGame(page, createGame(OPEN))
    await page.keyboard.press('u')
    await expectGame(page, game)
  }
})

test('the arrows scroll the page until the game has focus', async ({ page }) => {
  await host(
    page,
    (props) => h('div', { style: { height: 3000 } }, h(Board2048, props, h(Probe))),
    OPEN,
  )
  await part(page, 'board').press('ArrowDown')
  await page.waitForTimeout(300)
  expect([await movesOf(page), await page.evaluate(() => scrollY)]).toEqual([1, 0])
  await part(page, 'board').blur()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('d')
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0)
  expect(await movesOf(page)).toBe(1)
})

test.describe('three boards', () => {
  const three = (props) =>
    h(
      'div',
      { style: { display: 'flex' } },
      ['a', 'b', 'c'].map((name) => h(Board2048, { key: name, ...props }, h(Probe, { name }))),
    )
  const counts = (page) => Promise.all(['a', 'b', 'c'].map((name) => movesOf(page, name)))

  test('only the focused one moves, and no id repeats', async ({ page }) => {
    await host(page, three, OPEN)
    await part(page, 'board').nth(1).press('ArrowLeft')
    expect(await counts(page)).toEqual([0, 1, 0])
    const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id))
    expect(new Set(ids).size).toBe(ids.length)
  })

  test('of global ones, the focused one wins, else the last one used', async ({ page }) => {
    await host(page, three, { ...OPEN, keyboard: 'global' })
    await page.keyboard.press('ArrowLeft')
    expect(await counts(page)).toEqual([1, 0, 0])
    await part(page, 'board').nth(2).press('ArrowLeft')
    await part(page, 'board').nth(2).blur()
    await page.keyboard.press('d')
    expect(await counts(page)).toEqual([1, 0, 2])
  })
})

test('of two global boards, a key goes to the one that has it', async ({ page }) => {
  await host(
    page,
    (props) => {
      const board = (name, [up, left, down, right]) => {
        const keys = { up: [up], left: [left], down: [down], right: [right] }
        return h(Board2048, { key: name, keys, ...props }, h(Probe, { name }))
      }
      return h('div', { style: { display: 'flex' } }, [
        board('a', ['KeyW', 'KeyA', 'KeyS', 'KeyD']),
        board('b', ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']),
      ])
    },
    { ...OPEN, keyboard: 'global' },
  )
  const counts = () => Promise.all(['a', 'b'].map((name) => movesOf(page, name)))
  for (const key of ['ArrowLeft', 'a']) await page.keyboard.press(key)
  expect(await counts()).toEqual([1, 1])
  await part(page, 'board').first().focus()
  for (const key of ['d', 'ArrowRight']) await page.keyboard.press(key)
  expect(await counts()).toEqual([2, 2])
  await expect(part(page, 'board').first()).toBeFocused()
})

test("a key that the game takes reaches its own handlers, and none of the page's", async ({
  page,
}) => {
  await host(
    page,
    (props) => {
      const hear = (name) => (event) => calls.push(`${name} ${event.key}`)
      document.addEventListener('keydown', hear('document'))
      const board = h(Board, { onKeyDown: hear('board') })
      const game = h(Game2048, { ...props, onKeyDown: hear('game') }, h(Probe), board)
      return h('div', { onKeyDown: hear('parent') }, game)
    },
    OPEN,
  )
  // Where React's root is the document, as in Next.js, the page's listeners stand beside React's.
  await page.evaluate(() => app.addEventListener('keydown', ({ key }) => calls.push(`root ${key}`)))
  for (const key of ['a', 'x']) await part(page, 'board').press(key)
  expect(await movesOf(page)).toBe(1)
  expect((await page.evaluate(() => calls)).join(', ')).toBe(
    'board a, game a, board x, game x, parent x, root x, document x',
  )
})

test('a global game with no Board plays while what its host draws is in view', async ({ page }) => {
  await rehost(
    page,
    (props) => h(Game2048, { keyboard: 'global', ...props }, h('canvas'), h(Probe)),
    OPEN,
  )
  await page.keyboard.press('ArrowLeft')
  await expect.poll(() => movesOf(page)).toBe(1)
  await page.evaluate(() => (app.style.marginTop = '200vh'))
  await page.keyboard.press('ArrowRight')
  expect(await movesOf(page)).toBe(1)
})

test('the page can veto a global key', async ({ page }) => {
  await host(page, probed, { ...OPEN, keyboard: 'global' })
  await page.evaluate(() =>
    document.addEventListener('keydown', (event) => event.preventDefault(), { once: true }),
  )
  for (const moves of [0, 1]) {
    await page.keyboard.press('ArrowLeft')
    expect(await movesOf(page)).toBe(moves)
  }
})

test.describe('global keys rest', () => {
  const obstacles = {
    'behind a modal <dialog>': () => {
      const dialog = document.body.appendChild(document.createElement('dialog'))
      dialog.showModal()
      dialog.blur()
      return () => dialog.close()
    },
    'behind an ARIA modal': () => {
      const modal = document.body.appendChild(document.createElement('div'))
      modal.ariaModal = 'true'
      return () => (modal.hidden = true)
    },
    'off screen': () => {
      scrollTo(0, 1500)
      return () => scrollTo(0, 0)
    },
    'scrolled out of its pane': () => {
      Object.assign(app.style, { height: 0, overflow: 'hidden', paddingTop: '150px' })
      return () => app.removeAttribute('style')
    },
    'in a hidden parent': () => {
      app.hidden = true
      return () => (app.hidden = false)
    },
  }
  for (const [name, obstruct] of Object.entries(obstacles)) {
    test(name, async ({ page }) => {
      await host(page, probed, { ...OPEN, keyboard: 'global' })
      await page.addStyleTag({ content: 'body { height: 4000px }' })
      await page.evaluate(`void (window.clear = (${obstruct})())`)
      await page.keyboard.press('a')
      expect(await movesOf(page)).toBe(0)
      await page.evaluate(() => clear())
      await page.keyboard.press('a')
      expect(await movesOf(page)).toBe(1)
    })
  }
})

test('a global game inside a modal dialog plays', async ({ page }) => {
  await host(
    page,
    (props) => h('dialog', null, h('button', null, 'Close'), h(Board2048, props, h(Probe))),
    { ...OPEN, keyboard: 'global' },
  )
  await page.locator('dialog').evaluate((dialog) => dialog.showModal())
  await expect(page.getByRole('button', { name: 'Close' })).toBeFocused()
  await page.keyboard.press('ArrowLeft')
  expect(await movesOf(page)).toBe(1)
  await expectTilesOnCells(page)
})

test("a portalled Board plays, and the host's own portal does not", async ({ page }) => {
  await host(
    page,
    (props) =>
      h(
        Game2048,
        props,
        h(Probe),
        createPortal([h(Board, { key: 1 }), h('button', { key: 2 }, 'Menu')], document.body),
      ),
    OPEN,
  )
  await page.getByRole('button').press('ArrowLeft')
  expect(await movesOf(page)).toBe(0)
  await part(page, 'board').press('ArrowLeft')
  expect(await movesOf(page)).toBe(1)
  await expect(part(page, 'board')).toHaveCSS('background-color', 'rgb(213, 218, 232)')
})

test('a game portalled into an iframe animates, and takes the keys and swipes of that page', async ({
  page,
}) => {
  await host(
    page,
    (props) => {
      const frame = document.body.appendChild(document.createElement('iframe'))
      Object.assign(frame, { width: 400, height: 500 })
      const { head, body } = frame.contentDocument
      const { href } = document.querySelector('link[rel=stylesheet]')
      head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }))
      const game = (name, style) => h(Board2048, { ...props, style }, h(Probe, { name }))
      const slow = { '--g2048-duration': '1000s' }
      return h('div', null, game('outer', { width: 150 }), createPortal(game('inner', slow), body))
    },
    { ...OPEN, keyboard: 'global' },
  )
  const frame = page.frameLocator('iframe')
  await expect(part(frame, 'board')).toHaveCSS('position', 'relative')
  await page.locator('iframe').evaluate((frame) => frame.contentWindow.focus())
  await page.keyboard.press('ArrowLeft')
  await expectGame(frame, move(createGame(OPEN), 'left'))
  expect(await worstOffset(frame)).toBeGreaterThan(20)
  await drag(page, await lineFrom(part(frame, 'board'), 'down'))
  await page.keyboard.press('ArrowRight')
  expect([await movesOf(page, 'inner'), await movesOf(page, 'outer')]).toEqual([3, 0])
})
