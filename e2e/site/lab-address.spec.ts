import { board } from '../../packages/core/test/boards'
import { cell, expectBoard, gridOf, section, text } from './lab'
import { button, copiedBy, expect, test } from './site'

/** All that a visitor can see of their work. */
async function shown(page) {
  await text(page).waitFor()
  const values = (fields) => fields.map((field) => field.value)
  return {
    fields: await page.locator('main :is(input, select, textarea)').evaluateAll(values),
    page: await page.locator('main').ariaSnapshot(),
  }
}

test('reload, and Back from another page, keep the work with its mistakes', async ({ page }) => {
  await page.goto('/lab/')
  await text(page).fill('# Exercise 1 & 2: 100% + more\n2,2,\n,4,4\n8,,')
  await button(page, 'Right').click()
  await button(page, 'Spawn').click()
  await button(page, 'addTile').click()
  for (const edit of [
    () => page.getByLabel('Offset').fill('2'),
    () => cell(page, 1, 1).fill('Level 2'),
    () => text(page).fill(''),
  ]) {
    await edit()
    const left = await shown(page)
    await page.reload()
    await expect.poll(() => shown(page)).toEqual(left)
    await page.goto('/replay/')
    await page.goBack()
    await expect.poll(() => shown(page)).toEqual(left)
  }
})

test('Back returns to a board that an example or a result replaced', async ({ page }) => {
  await page.goto('/lab/')
  await text(page).fill('0 2 / 0 4')
  await button(section(page, 'One step'), 'Use as the board').click()
  await page.getByLabel('Examples').selectOption('No move left')
  await page.goBack()
  await expectBoard(page, 'Before', '2 0 / 4 0')
  await page.goBack()
  await expect(text(page)).toHaveValue('0 2 / 0 4')
  await page.goForward()
  await expectBoard(page, 'Before', '2 0 / 4 0')
})

test('a copied link opens on the same step and the same random tile', async ({ page, context }) => {
  await page.goto('/lab/')
  await text(page).fill('0 2 2 0 / 0 0 0 0 / 0 4 0 4')
  await button(page, 'Left').click()
  await button(page, 'Spawn').click()
  await button(page, 'addRandomTile').click()
  await button(page, 'Draw again').click()

  for (const [name, result] of [
    ['One step', 'After'],
    ['A whole move', 'The move so far'],
  ]) {
    const expected = await gridOf(page, result)
    const link = await copiedBy(button(section(page, name), 'Copy link'))
    const pupil = await context.newPage()
    await pupil.goto(`${link}).`)
    await expect.poll(() => gridOf(pupil, result)).toEqual(expected)
    await expect(pupil.getByRole('group', { name: result })).toBeInViewport()
    await pupil.close()
    await expect(page.getByRole('button', { name: /copied/i })).toHaveCount(0)
  }
})

test('addresses that have been sent keep their meaning', async ({ page }) => {
  const start = '/lab/#board=2+2+0/0+4+4'
  for (const [rest, name, rows] of [
    ['&move=down&spawn=500000&stage=6', 'The move so far', '0 2 4 / 2 4 4'],
    ['&direction=right&step=moveGrid', 'After', '0 0 4 / 0 0 8'],
    ['&offset=1&value=8&step=addTile', 'After', '2 2 0 / 8 4 4'],
    ['&draw=500500&step=addRandomTile', 'After', '2 2 0 / 2 4 4'],
  ]) {
    await page.goto(start + rest)
    await expectBoard(page, name, rows)
  }
})

test('a damaged address says so, and shows what it can', async ({ page }) => {
  const status = section(page, 'Your board').getByRole('status')
  await page.goto('/lab/#board=2+2/0+4&step=slideRight&stage=9')
  await expect(status).toContainText('stage "9" and step "slideRight"')
  expect(await gridOf(page, 'Before')).toEqual(board('2 2 / 0 4'))
  await page.goto('/lab/#board=2+2+4/0+4')
  await expect(status).toContainText('Row 2 has 2 cells')
  await page.goto('/lab/#cells=%5B%5B%22%')
  await expect(text(page)).toHaveAttribute('aria-invalid', 'true')
})

test('a browser that refuses to change the address loses no edit', async ({ page }) => {
  await page.goto('/lab/')
  await text(page).waitFor()
  await page.evaluate(() => {
    const { replaceState } = history
    history.replaceState = () => {
      history.replaceState = replaceState
      throw new DOMException('Too many calls', 'SecurityError')
    }
  })
  await text(page).fill('2 4')
  await expectBoard(page, 'Before', '2 4')
  await expect(page).toHaveURL('/lab/#board=2+4')
})
