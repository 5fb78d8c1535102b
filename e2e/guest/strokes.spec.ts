import { drag, fingers, lineFrom, part, stroke, swipe } from '../board'
import { expect, gameOf, host, movesOf, OPEN, test } from './host'

const probed = (props) => h(Board2048, props, h(Probe))
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 800 } }
const expectOneMove = (page, direction) =>
  expect.poll(() => gameOf(page)).toMatchObject({ moveCount: 1, lastMove: { direction } })

/** Mouse or pen events that Playwright's own mouse would not send. */
async function rawPointer(page, pointerType) {
  const input = await page.context().newCDPSession(page)
  return (type, [x, y], buttons) =>
    input.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      buttons,
      pointerType,
      button: buttons || type === 'mouseReleased' ? 'left' : 'none',
    })
}

test.describe('a finger', () => {
  test.use(PHONE)

  test("a thumb's arc goes where it ends up", async ({ page }) => {
    await host(page, probed, OPEN)
    const xs = [80, 85, 91, 115, 160, 230]
    const ys = [250, 243, 237, 228, 222, 222]
    await stroke(
      page,
      xs.map((x, index) => [x, ys[index]]),
    )
    await expectOneMove(page, 'right')
  })

  test('a straight flick counts after 16 px, before it is lifted', async ({ page }) => {
    await host(page, probed, OPEN)
    const finger = await fingers(page)
    await finger.down([200, 300])
    await finger.move([203, 317])
    await expectOneMove(page, 'down')
  })

  test('a slant that never clears up is settled by its release', async ({ page }) => {
    await host(page, probed, OPEN)
    await stroke(page, [
      [200, 300],
      [185, 287],
      [170, 274],
    ])
    await expectOneMove(page, 'left')
  })

  test('two fingers are a pinch, and no move', async ({ page }) => {
    await host(page, probed, OPEN)
    const hand = await fingers(page)
    await hand.down([180, 300])
    await hand.down([180, 300], [220, 300])
    await hand.move([120, 300], [280, 300])
    await hand.up()
    expect(await movesOf(page)).toBe(0)
  })

  for (const first of ['palm', 'pen']) {
    test(`a pen swipes beside a resting palm, the ${first} landing first`, async ({ page }) => {
      await host(page, probed, OPEN)
      const [palm, pen] = [await fingers(page), await rawPointer(page, 'pen')]
      const landings = [() => palm.down([300, 400]), () => pen('mousePressed', [200, 250], 1)]
      for (const land of first === 'palm' ? landings : landings.reverse()) await land()
      await pen('mouseMoved', [120, 250], 1)
      await pen('mouseReleased', [120, 250], 0)
      await expectOneMove(page, 'left')
    })
  }
})

test('a mouse that was released outside the window only hovers', async ({ page }) => {
  await host(page, probed, OPEN)
  const mouse = await rawPointer(page, 'mouse')
  await mouse('mousePressed', [200, 250], 1)
  await mouse('mouseMoved', [300, 250], 0)
  await mouse('mouseMoved', [400, 250], 0)
  expect(await movesOf(page)).toBe(0)
  await drag(page, await lineFrom(part(page, 'board'), 'up'))
  await expectOneMove(page, 'up')
})

test('a Ctrl-click, which opens the menu on a Mac, starts no swipe', async ({ page }) => {
  await host(page, probed, OPEN)
  await page.keyboard.down('Control')
  await drag(page, await lineFrom(part(page, 'board'), 'left'))
  expect(await movesOf(page)).toBe(0)
})

for (const [name, draw, options] of [
  ['touch', stroke, PHONE],
  ['mouse', drag, {}],
]) {
  test.describe(`by ${name}`, () => {
    test.use(options)

    test('a swipe in a carousel moves only the tiles, and the press is heard', async ({ page }) => {
      await host(
        page,
        (props) => {
          const slide = (...children) => h('div', { style: { flex: '0 0 100%' } }, ...children)
          return h(
            'div',
            { id: 'reel', style: { overflow: 'hidden', maxWidth: 500 } },
            h(
              'div',
              { style: { display: 'flex' } },
              slide(h(Board2048, props, h(Probe)), h('h1', null, 'One')),
              slide('Two'),
            ),
          )
        },
        OPEN,
      )
      await page.addScriptTag({ path: 'node_modules/embla-carousel/embla-carousel.umd.js' })
      await page.evaluate(() => {
        window.scrolls = 0
        EmblaCarousel(reel).on('scroll', () => scrolls++)
        document.addEventListener('pointerdown', () => calls.push('press'))
      })
      const left = async () => (await part(page, 'board').boundingBox()).x
      const before = await left()
      await draw(page, await lineFrom(part(page, 'board'), 'left', 150))
      await expectOneMove(page, 'left')
      await page.waitForTimeout(200)
      expect([await left(), await page.evaluate(() => calls)]).toEqual([before, ['press']])

      await draw(page, await lineFrom(page.locator('h1'), 'left', 150))
      await expect.poll(left).toBeLessThan(before - 20)
    })

    test("a tile's own button and link are clicked, but not by a swipe", async ({ page }) => {
      await host(
        page,
        (props) => {
          const onClick = (event) => calls.push(event.currentTarget.localName)
          const renderTile = ({ value }) =>
            value === 8 && [
              h('button', { key: 1, onClick }, 'B'),
              h('a', { key: 2, onClick, href: '#link' }, 'A'),
            ]
          return h(Board2048, { ...props, renderTile }, h(Probe))
        },
        { ...OPEN, style: { '--g2048-duration': '0s' } },
      )
      const [button, link] = ['button', 'a'].map((tag) => part(page, 'tile').locator(tag))
      for (const target of [button, link]) await (name === 'touch' ? target.tap() : target.click())
      await expect(page).toHaveURL(/#link$/)
      await draw(page, await lineFrom(link, 'right'))
      await expectOneMove(page, 'right')
      expect(await page.evaluate(() => calls)).toEqual(['button', 'a'])
    })

    test('SwipeArea takes swipes in its free room, once, and leaves the rest', async ({ page }) => {
      await host(
        page,
        (props) =>
          h(
            Game2048,
            props,
            h(Probe),
            h(
              SwipeArea,
              null,
              h(Board),
              h('p', { style: { height: 80 } }, 'Free'),
              h('input', { type: 'range', style: { width: '100%' } }),
              h('button', { style: { width: '100%' }, onClick: () => calls.push('click') }, 'Own'),
              h('pre', { style: { overflow: 'auto' } }, 'wide '.repeat(200)),
            ),
          ),
        { ...OPEN, style: { maxWidth: 340 } },
      )
      for (const taken of ['input', 'button', 'pre']) {
        await draw(page, await lineFrom(page.locator(taken), 'left'))
      }
      expect(await movesOf(page)).toBe(0)
      await expect(page.locator('input')).not.toHaveValue('50')

      await draw(page, await lineFrom(page.getByText('Free'), 'right'))
      await expectOneMove(page, 'right')
      await draw(page, await lineFrom(part(page, 'board'), 'down'))
      await expect.poll(() => movesOf(page)).toBe(2)
    })
  })
}

test('after a drag in a SwipeArea the keys work, and no text is selected', async ({ page }) => {
  await host(
    page,
    (props) => h(Game2048, props, h(Probe), h(Board), h(SwipeArea, null, 'words '.repeat(30))),
    OPEN,
  )
  await drag(page, await lineFrom(part(page, 'swipe-area'), 'left'))
  await expect(part(page, 'board')).toBeFocused()
  expect(await page.evaluate(() => `${getSelection()}`)).toBe('')
})

test.describe('a SwipeArea on a long page', () => {
  test.use(PHONE)
  for (const readOnly of [false, true]) {
    test(readOnly ? 'scrolls it when read-only' : 'holds it still', async ({ page }) => {
      await host(
        page,
        (props) => h(Game2048, props, h(Probe), h(Board), h(SwipeArea, { style: { height: 700 } })),
        { ...OPEN, readOnly },
      )
      await swipe(part(page, 'swipe-area'), 'up')
      await expect.poll(() => movesOf(page)).toBe(readOnly ? 0 : 1)
      await expect.poll(() => page.evaluate(() => scrollY > 0)).toBe(readOnly)
    })
  }
})
