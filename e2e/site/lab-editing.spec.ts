import { cell, dropFile, expectBoard, gridOf, section, text } from './lab'
import { button, expect, PHONE, test } from './site'

const SAVE = JSON.stringify({
  grid: {
    size: 2,
    cells: [
      [null, { position: { x: 0, y: 1 }, value: 4 }],
      [
        { position: { x: 1, y: 0 }, value: 2 },
        { position: { x: 1, y: 1 }, value: 8 },
      ],
    ],
  },
  score: 16,
})

const marked = (page) => page.getByRole('group', { name: 'Cells' }).locator('[aria-invalid=true]')
const message = (page) => section(page, 'Your board').getByRole('status')

test.beforeEach(async ({ page }) => {
  await page.goto('/lab/')
  await text(page).waitFor()
})

test('mending the red cell keeps the rest of the board', async ({ page }) => {
  for (const pasted of [
    '\t2\t4\t2\n\t\t2\t\n6\t2\t\t\n\t4\t\t2',
    'Level 3\nID,V1,V2,V3,V4\n1,,2,4,2\n2,,,2,\n3,eight,2,,\n4,,4,,2',
    '{{0,2,4,2},{0,0,2,0},{B,2,0,0},{0,4,0,2}}',
  ]) {
    await text(page).fill(pasted)
    await expect(marked(page)).toHaveAccessibleName('Row 3, column 1')
    await expect(marked(page)).toHaveAccessibleDescription(/Row 3, column 1: /)
    await marked(page).fill('8')
    await expect(page.locator('[aria-invalid="true"]')).toHaveCount(0)
    await expectBoard(page, 'Before', '0 2 4 2 / 0 0 2 0 / 8 2 0 0 / 0 4 0 2')
  }
})

test('a doubtful column is marked, and can be kept or dropped', async ({ page }) => {
  const pasted = '2,,4,\n,8,2,\n4,,,'
  await text(page).fill(pasted)
  await expect(marked(page)).toHaveCount(3)
  await page.getByLabel('Columns').selectOption('3')
  await expectBoard(page, 'Before', '2 0 4 / 0 8 2 / 4 0 0')
  await text(page).fill(pasted)
  await cell(page, 2, 4).fill('0')
  await expectBoard(page, 'Before', '2 0 4 0 / 0 8 2 0 / 4 0 0 0')
})

test('a faulty board has no results, and nothing moves while it is mended', async ({ page }) => {
  await button(page, 'validateGrid').click()
  await cell(page, 1, 1).focus()
  await page.evaluate(() => scrollTo(0, 0))
  const top = () =>
    cell(page, 1, 1).evaluate((input) => input.getBoundingClientRect().top + scrollY)
  const before = await top()
  await cell(page, 1, 1).fill('3')
  await expect(page.locator('[data-2048="tile"]')).toHaveCount(0)
  await expect(section(page, 'One step')).not.toContainText('ok: true')
  const results = page.getByRole('group', { name: 'Result' })
  await expect(results.getByRole('button', { disabled: true })).toHaveCount(8)
  expect(await top()).toBe(before)
  await cell(page, 1, 1).press('2')
  await expect(section(page, 'One step')).toContainText('ok: true')

  await text(page).fill('[[2,2],[4,4]')
  await expect(message(page)).toContainText('"]" is missing')
  await expect(page.getByRole('group', { name: /Cells|Before/ })).toHaveCount(0)
})

test('it opens what the reader opens, and says what is wrong with a save', async ({ page }) => {
  const nested = JSON.stringify({ gameState: SAVE })
  for (const pasted of ['{{0,2},{4,8}}', `'${SAVE}'`, JSON.stringify(SAVE), nested]) {
    await text(page).fill('2 2')
    await text(page).fill(pasted)
    await expectBoard(page, 'Before', '0 2 / 4 8')
  }
  await text(page).fill(SAVE.replace('16', '-1'))
  await expect(message(page)).toContainText('score must be a whole number')
})

test('cells read as the text does, and a board can be pasted into one', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.evaluate(() => navigator.clipboard.writeText('\t2\n4\t8\n'))
  await cell(page, 1, 1).press('ControlOrMeta+v')
  await expectBoard(page, 'Before', '0 2 / 4 8')
  await page.keyboard.type('1,024\n.')
  await expectBoard(page, 'Before', '1024 2 / 0 8')
})

test('a smaller size only hides cells', async ({ page }) => {
  await text(page).fill('2 4 8 / 4 8 16 / 8 16 32')
  await page.getByLabel('Rows').selectOption('2')
  await page.getByLabel('Columns').selectOption('2')
  await cell(page, 1, 1).fill('64')
  await expectBoard(page, 'Before', '64 4 / 4 8')
  await page.getByLabel('Rows').selectOption('3')
  await page.getByLabel('Columns').selectOption('4')
  await expectBoard(page, 'Before', '64 4 8 0 / 4 8 16 0 / 8 16 32 0')
})

test('a file opens wherever it is dropped, and one that is no text changes nothing', async ({
  page,
}) => {
  expect(await dropFile(page.getByRole('group', { name: 'The move so far' }), '2,4\n0,8')).toBe(
    true,
  )
  await expectBoard(page, 'Before', '2 4 / 0 8')
  expect(await dropFile(page.getByRole('banner'), 'PK\x03\x04')).toBe(true)
  await expect(message(page)).toContainText('board.txt did not open. This is not plain text.')
  await expect(text(page)).toHaveValue('2 4\n0 8')
  await dropFile(page.getByRole('banner'), '2,4\né,8')
  await expect(marked(page)).toHaveValue('é')
})

test('each use of a random result draws afresh', async ({ page }) => {
  await page.evaluate(() => {
    let count = 0
    Math.random = () => (++count * 0.382) % 1
  })
  await text(page).fill(Array(8).fill('0 0 0 0 0 0 0 0').join('\n'))
  await button(page, 'addRandomTile').click()
  const rows = []
  for (let use = 0; use < 7; use++) {
    const [before, after] = [await gridOf(page, 'Before'), await gridOf(page, 'After')]
    const index = after.flat().findIndex((value, at) => value !== before.flat()[at])
    rows.push(Math.floor(index / 8))
    await button(section(page, 'One step'), 'Use as the board').click()
    await expect.poll(() => gridOf(page, 'Before')).toEqual(after)
  }
  // One draw, used again, stays within two rows.
  expect(new Set(rows).size).toBeGreaterThan(2)
})

test('addTile quotes what is no number, marks its field and gives no result', async ({ page }) => {
  await button(page, 'addTile').click()
  const status = section(page, 'One step').getByRole('status').filter({ hasText: 'addTile' })
  await page.getByLabel('Offset').fill('a')
  await expect(status).toContainText('offset must be a whole number from 0 to 5, but is "a"')
  await expect(page.getByRole('group', { name: 'After' })).toHaveCount(0)
  await page.getByLabel('Offset').fill('1')
  await page.getByLabel('Value').fill('')
  await expect(page.getByLabel('Value')).toHaveAccessibleDescription(/power of two.*but is ""/)
})

test('a translated page stays current', async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
      const nodes = []
      while (walker.nextNode()) nodes.push(walker.currentNode)
      for (const node of nodes) {
        if (node.parentElement.closest('font, script, textarea')) continue
        const font = document.createElement('font')
        font.textContent = `«${node.data}»`
        node.replaceWith(font)
      }
    })
  const step = section(page, 'One step')
  const walk = section(page, 'A whole move')
  for (const [act, scope, expected] of [
    [() => page.getByText('moveGrid').click(), step, "moveGrid(grid, 'up')Rotate, combine"],
    [() => step.getByText('Down').click(), step, "moveGrid(grid, 'down')"],
    [() => page.getByLabel('Examples').selectOption('No move left'), step, 'It scores 0 points'],
    [() => walk.getByText('Next').click(), walk, 'turns until up points left'],
    [() => page.getByLabel('Rows').selectOption({ index: 1 }), text(page), /^2 4 2\s4 2 4$/],
    [() => text(page).fill('2 x'), message(page), '"x" is not a number'],
    [() => text(page).fill('2\n'.repeat(17)), page.locator('main'), '17 × 1 cells'],
    [() => text(page).fill('2\n'.repeat(18)), page.locator('main'), '18 × 1 cells'],
    [() => text(page).fill('512 512'), step.locator('[data-2048="tiles"]').first(), '512512'],
  ]) {
    await translate()
    await act()
    await expect(scope).toContainText(expected)
  }
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the red cell of a large board comes into view', async ({ page }) => {
    await text(page).fill(Array(16).fill('0 '.repeat(16)).join('\n').replace(/0 $/, '6'))
    await page.getByRole('group', { name: 'Cells' }).scrollIntoViewIfNeeded()
    await expect(cell(page, 16, 16)).toBeInViewport()
  })

  test('the offsets of a 16x16 board stay in their cells', async ({ page }) => {
    await text(page).fill(Array(16).fill('0 '.repeat(16)).join('\n'))
    await button(page, 'emptyCells').tap()
    const after = page.getByRole('group', { name: 'After' })
    await expect(after.locator('text')).toHaveCount(256)
    const strays = await after.evaluate((board) => {
      const cells = board.querySelectorAll('[data-2048="cell"]')
      return [...board.querySelectorAll('text')].filter((offset, at) => {
        const [inner, outer] = [offset.getBoundingClientRect(), cells[at].getBoundingClientRect()]
        const isInside = inner.left >= outer.left && inner.right <= outer.right
        return !isInside || inner.top < outer.top || inner.bottom > outer.bottom || inner.height < 7
      }).length
    })
    expect(strays).toBe(0)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })
})
