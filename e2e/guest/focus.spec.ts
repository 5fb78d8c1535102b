import { part } from '../board'
import { expect, gameOf, host, movesOf, OPEN, test } from './host'

const NEAR_WIN = {
  seed: 1,
  startGrid: [
    [1024, 1024, 0],
    [0, 0, 0],
    [0, 0, 0],
  ],
}
const isPaused = (page) => page.evaluate(() => games.game.paused)

/** A game with a button of the host's, which restarts it and then meets its `fate`. */
const withOwnButton = ([props, fate]) => {
  function Own() {
    const { restart } = useGame2048()
    const [clicked, setClicked] = React.useState(false)
    const onClick = () => {
      calls.push('click')
      restart()
      setClicked(true)
    }
    const onMouseDown = (event) => {
      if (fate !== 'unfocused') return
      event.preventDefault()
      document.activeElement.blur()
    }
    const state = clicked && ['disabled', 'hidden'].includes(fate) && { [fate]: true }
    return (
      !(clicked && fate === 'removed') && h('button', { onClick, onMouseDown, ...state }, 'Own')
    )
  }
  return h(Board2048, props, h(Probe), h(Own))
}

test("after a click on the host's button and a move, Space and Enter press nothing", async ({
  page,
}) => {
  await host(page, withOwnButton, [OPEN])
  await page.getByText('Own').click()
  for (const key of ['ArrowLeft', 'Space', 'Enter']) await page.keyboard.press(key)
  expect([await movesOf(page), await page.evaluate(() => calls)]).toEqual([1, ['click']])
})

// Safari leaves a clicked button unfocused.
for (const fate of ['disabled', 'hidden', 'removed', 'unfocused']) {
  test(`keys go on working when the host's clicked button is ${fate}`, async ({ page }) => {
    await host(page, withOwnButton, [OPEN, fate])
    await page.getByText('Own').click()
    await expect(part(page, 'board')).toBeFocused()
    await page.keyboard.press('ArrowLeft')
    expect(await movesOf(page)).toBe(1)
  })
}

for (const kind of ['native', 'portalled', 'outside']) {
  test(`keys go on working when the host's ${kind} dialog closes`, async ({ page }) => {
    await host(
      page,
      ([props, kind]) => {
        function Host() {
          const [open, setOpen] = React.useState(false)
          const close = h('button', { autoFocus: true, onClick: () => setOpen(false) }, 'Close')
          const dialog =
            open &&
            (kind === 'native'
              ? h('dialog', { ref: (element) => element?.showModal() }, close)
              : createPortal(h('div', { role: 'dialog' }, close), document.body))
          const onGameChange = ({ moveCount }) => setOpen(moveCount === 1)
          const [inside, outside] = kind === 'outside' ? [null, dialog] : [dialog]
          return h('div', null, h(Board2048, { ...props, onGameChange }, h(Probe), inside), outside)
        }
        return h(Host)
      },
      [OPEN, kind],
    )
    await part(page, 'board').press('ArrowLeft')
    await expect(page.getByText('Close')).toBeFocused()
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await expect(part(page, 'board')).toBeFocused()
    await page.keyboard.press('ArrowDown')
    expect(await movesOf(page)).toBe(2)
  })
}

test('focus that the player took away is not fetched back', async ({ page }) => {
  await host(page, withOwnButton, [OPEN])
  await page.getByText('Own').focus()
  await page.mouse.click(900, 300)
  await page.getByText('Own').evaluate((button) => (button.disabled = true))
  await expect(page.locator('body')).toBeFocused()
})

test("Enter with a modifier is the host's, and leaves the win pause", async ({ page }) => {
  await host(page, withOwnButton, [NEAR_WIN])
  await part(page, 'board').press('ArrowLeft')
  await page.evaluate(() => addEventListener('keydown', (key) => calls.push(key.defaultPrevented)))
  for (const modifier of ['Control', 'Alt', 'Meta', 'Shift']) {
    await page.keyboard.press(`${modifier}+Enter`)
  }
  expect(await isPaused(page)).toBe(true)
  expect(await page.evaluate(() => calls)).not.toContain(true)
  await page.keyboard.press('Enter')
  expect(await isPaused(page)).toBe(false)
})

test('with global keys, Enter after a page button and arrows keeps playing', async ({ page }) => {
  await host(
    page,
    (props) => [
      h('button', { key: 1, onClick: () => calls.push('click') }, 'Page'),
      h(Board2048, { key: 2, ...props }, h(Probe)),
    ],
    { ...NEAR_WIN, keyboard: 'global' },
  )
  await page.getByText('Page').click()
  await page.keyboard.press('ArrowLeft')
  expect((await gameOf(page)).won).toBe(true)
  await page.keyboard.press('Enter')
  expect([await isPaused(page), await page.evaluate(() => calls)]).toEqual([false, ['click']])
})

for (const modal of ['<dialog>', 'ARIA']) {
  test(`global keys reach a shadow root inside a modal, ${modal}`, async ({ page }) => {
    await page.goto('/')
    await page.evaluate(
      ([props, modal]) => {
        const tag = modal === 'ARIA' ? 'div role="dialog" aria-modal="true"' : 'dialog'
        app.innerHTML = `<${tag}><button>Close</button><div id="shell"></div>`
        const shadow = shell.attachShadow({ mode: 'open' })
        shadow.append(document.querySelector('link[rel=stylesheet]').cloneNode())
        const container = shadow.appendChild(document.createElement('div'))
        createRoot(container).render(h(Board2048, props, h(Probe)))
        app.firstChild.showModal?.()
      },
      [{ ...OPEN, keyboard: 'global' }, modal],
    )
    await expect(part(page, 'board')).toHaveCSS('position', 'relative')
    await page.getByText('Close').press('ArrowLeft')
    await page.keyboard.press('ArrowDown')
    expect(await movesOf(page)).toBe(2)
  })
}
