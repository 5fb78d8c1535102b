import { createGame, toGrid } from '@2048/core'
import { expectGame, gridIn, part, readTiles, swipe } from '../board'
import { button, copiedBy, expect, PHONE, stillness, test } from './site'

const section = (page, name) => page.getByRole('region', { name })

/** Waits until the page has started, which it has once a board has tiles. */
async function openEmbed(page, settings = '') {
  await page.goto(`/embed/${settings && `#${settings}`}`)
  await part(section(page, 'Live board'), 'tile').first().waitFor()
}

test('the live board and the code follow the options, and typed text stays text', async ({
  page,
}) => {
  await openEmbed(page)
  const seed = '"><img src=x onerror=alert(1)>'
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('3')
  await page.getByLabel('Seed').fill(seed)
  await page.getByLabel('Button text').fill('Again & {again}')
  await page.getByLabel('Hint button').press('Space')
  await page.getByLabel('Accent').fill('#ffee00')

  const live = section(page, 'Live board')
  await expectGame(live, createGame({ seed, size: { rows: 3, columns: 4 } }))
  await expect(button(live, 'Again & {again}')).toHaveCSS('background-color', 'rgb(255, 238, 0)')
  await expect(button(live, 'Hint')).toBeVisible()

  const code = await copiedBy(button(page, 'Copy').first())
  expect(code).toContain('seed={"\\">\\u003cimg src=x onerror=alert(1)>"}')
  expect(await page.getByRole('group', { name: 'MyGame.tsx' }).textContent()).toBe(code)
  await expect(page.getByRole('group', { name: 'my-game.css' })).toContainText(
    '--g2048-accent: #ffee00',
  )
})

test('the settings outlast a reload and Back, and their address can be sent', async ({
  page,
  context,
}) => {
  await openEmbed(page)
  const field = (scope, name) => scope.getByRole('combobox', { name })
  await field(page, 'Rows').selectOption('5')
  await field(page, 'Move limit').selectOption('25')
  await page.getByLabel('Seed').fill('a & b')
  await page.getByLabel('Corners').press('ArrowLeft')
  await button(page, 'HTML').click()

  async function expectSettings(shown) {
    const live = section(shown, 'Live board')
    await expectGame(live, createGame({ seed: 'a & b', size: { rows: 5, columns: 4 } }))
    await expect(part(live, 'moves-left')).toHaveText('25')
    await expect(field(shown, 'Rows')).toHaveValue('5')
    await expect(shown.getByLabel('Seed')).toHaveValue('a & b')
    await expect(shown.getByLabel('Corners')).toHaveValue('15')
    await expect(shown.getByRole('group', { name: 'index.html' })).toContainText('size="5x4"')
  }
  await page.reload()
  await expectSettings(page)
  await page.goto('/lab/')
  await page.goBack()
  await expectSettings(page)
  await button(page, 'Reset').click()
  await expect(field(page, 'Rows')).toHaveValue('4')
  await page.goBack()
  await expectSettings(page)
  const other = await context.newPage()
  await other.goto(page.url())
  await expectSettings(other)
})

test('an address with a value that is not on offer says so, and keeps the rest', async ({
  page,
}) => {
  await openEmbed(page, 'rows=99&columns=5')
  await expect(page.getByRole('region', { name: 'Options' }).getByRole('alert')).toContainText(
    'rows',
  )
  await expect(part(section(page, 'Live board'), 'cell')).toHaveCount(20)
})

test('every menu has room for its longest choice', async ({ page }) => {
  await openEmbed(page)
  for (const width of [320, 900, 1280]) {
    await page.setViewportSize({ width, height: 720 })
    const cut = await page.getByRole('combobox').evaluateAll((menus) =>
      menus.flatMap((menu) => {
        const { font, paddingLeft, paddingRight } = getComputedStyle(menu)
        const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font })
        const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
        return [...menu.options]
          .map(({ text }) => text)
          .filter((text) => pen.measureText(text).width > room)
      }),
    )
    expect(cut).toEqual([])
  }
})

test('each swatch has the colour of the live board, in every theme', async ({ page }) => {
  await openEmbed(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  const live = section(page, 'Live board')
  for (const theme of ['auto', 'system', 'light', 'dark']) {
    for (const [fourChance, tile] of [
      [0, 'Tile 2'],
      [1, 'Tile 4'],
    ]) {
      await page.goto(`/embed/#theme=${theme}&fourChance=${fourChance}`)
      await expect(live).toHaveAttribute('data-theme', theme)
      const swatches = { Accent: 'restart', Board: 'board', Cell: 'cell', [tile]: 'tile' }
      for (const [label, name] of Object.entries(swatches)) {
        const hex = await page
          .getByLabel(label, { exact: true })
          .and(page.locator('input'))
          .inputValue()
        const channels = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16))
        await expect(part(live, name).first()).toHaveCSS(
          'background-color',
          `rgb(${channels.join(', ')})`,
        )
      }
    }
  }
})

test('its text stays current after the browser has translated it', async ({ page }) => {
  await openEmbed(page)
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }))
    }
  })
  const live = section(page, 'Live board')
  await page.getByLabel('Button text').fill('Again')
  await expect(part(live, 'restart')).toHaveText('Again')
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de')
  await expect(part(live, 'scores')).toContainText('Punkte')
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('dark')
  await button(page, 'HTML').click()
  await expect(section(page, 'Code')).toContainText('theme="dark"')
  await expect(section(page, 'Code')).not.toContainText('npm')

  const controlled = section(page, 'Your own state')
  await part(controlled, 'board').press('ArrowLeft')
  await expect(button(controlled, 'Back to move 0 of 1')).toBeVisible()
})

test('HTML in a page of another charset has the text, the size and the backdrop of its preview', async ({
  page,
  context,
}) => {
  const lookOf = async (scope) => ({
    scores: await part(scope, 'scores').textContent(),
    button: await part(scope, 'restart').textContent(),
    sizes: await Promise.all(
      ['root', 'header', 'board'].map(async (name) => {
        const { width, height } = await part(scope, name).boundingBox()
        return [width, height].map(Math.round)
      }),
    ),
  })
  await openEmbed(page, 'format=html&height=400&theme=dark&newGame=Größer+😀&seed=é&locale=de')
  const live = section(page, 'Live board')
  await expect(part(live, 'restart')).toHaveText('Größer 😀')
  await expect(live).toHaveCSS('background-color', 'rgb(255, 255, 255)')

  const code = await page.getByRole('group', { name: 'index.html' }).textContent()
  const pasted = await context.newPage()
  await pasted.goto('/icon.svg')
  const address = await pasted.evaluate((html) => {
    const type = 'text/html; charset=windows-1252'
    return URL.createObjectURL(new Blob(['<!doctype html>', html], { type }))
  }, code)
  await pasted.evaluate((url) => location.assign(url), address)
  await expectGame(pasted, createGame({ seed: 'é' }))
  expect(await lookOf(pasted)).toEqual(await lookOf(live))
})

test('walls and Fibonacci reach the live board and the code', async ({ page }) => {
  await openEmbed(page, 'seed=1&target=256')
  await page.getByRole('combobox', { name: 'Rule', exact: true }).selectOption('fibonacci')
  await button(page, 'Wall at row 2, column 3').click()
  const walls = [{ row: 1, column: 2 }]
  await expectGame(
    section(page, 'Live board'),
    createGame({ seed: '1', merge: 'fibonacci', walls }),
  )
  await expect(section(page, 'Code')).toContainText(
    'merge="fibonacci" walls={[ { row: 1, column: 2 }, ]} target={377}',
  )
})

test('two boards and a text field each keep their keys', async ({ page }) => {
  await openEmbed(page)
  const example = section(page, 'Two boards and a text field')
  const grids = () =>
    Promise.all([0, 1].map((n) => part(example, 'board').nth(n).evaluate(readTiles)))
  const [left, right] = await grids()
  await part(example, 'board').last().focus()
  await page.keyboard.type('wasd')
  await page.keyboard.press('Tab')
  const played = await grids()
  await page.keyboard.type('wasd r')
  await expect(example.getByRole('textbox')).toHaveValue('wasd r')
  expect(await grids()).toEqual([left, played[1]])
  expect(played[1]).not.toEqual(right)
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('the two boards have room for an end card', async ({ page }) => {
    await openEmbed(page)
    const board = part(section(page, 'Two boards and a text field'), 'board').first()
    await board.focus()
    const card = part(board, 'card')
    await page.emulateMedia({ reducedMotion: 'reduce' })
    while (!(await card.count())) await page.keyboard.type('asdw'.repeat(10))
    await stillness(page)
    const [inner, outer] = [await card.boundingBox(), await board.boundingBox()]
    expect(inner.height).toBeLessThanOrEqual(outer.height)
    expect(await card.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0)
  })

  test('the custom layout and the controlled board play', async ({ page }) => {
    await openEmbed(page)
    const custom = section(page, 'Your own layout')
    const before = await gridIn(custom)
    for (const name of ['Move left', 'Move right']) await button(custom, name).tap()
    await expect.poll(() => gridIn(custom)).not.toEqual(before)

    const controlled = section(page, 'Your own state')
    await part(controlled, 'board').scrollIntoViewIfNeeded()
    for (const direction of ['left', 'right']) await swipe(part(controlled, 'board'), direction)
    await controlled.getByRole('button', { name: /Back to move 0 of [12]/ }).tap()
    await expect.poll(() => gridIn(controlled)).toEqual(toGrid(createGame({ seed: 'embed' })))
  })
})
