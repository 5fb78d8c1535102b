import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { unzipSync } from 'fflate'
import { axeFindings } from '../axe'
import { fingers, gridIn, lineFrom, part, stroke } from '../board'
import { addWords, alert, downloadedBy, expectNames, names, pick } from './maker'
import { fixture } from './player'
import { button, copiedBy, expect, PHONE, test } from './site'

const { record, link } = JSON.parse(fixture('made-v1.json'))

/** A JPEG, red on the left and blue on the right, whose EXIF data turns its left side to the top. */
async function sidewaysPhoto(page, name) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 })
    const pen = canvas.getContext('2d')
    for (const [left, colour] of [
      [0, 'red'],
      [600, 'blue'],
    ]) {
      pen.fillStyle = colour
      pen.fillRect(left, 0, 600, 900)
    }
    return canvas.toDataURL('image/jpeg')
  })
  const jpeg = Buffer.from(address.split(',')[1], 'base64')
  const exif =
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000'
  const buffer = Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)])
  return { name, mimeType: 'image/jpeg', buffer }
}

/** Hands a wide logo with an empty middle to the page, by a `drop` or a `paste` event. */
const bring = (page, type, name) =>
  page.evaluate(
    ([type, name]) => {
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><circle r="1"/></svg>'
      const data = new DataTransfer()
      data.items.add(new File([svg], name, { type: 'image/svg+xml' }))
      const init = { dataTransfer: data, clipboardData: data, bubbles: true }
      document.body.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init))
    },
    [type, name],
  )

test.describe('on a phone', () => {
  test.use(PHONE)

  test('pictures become a file that plays offline, saves, and opens again', async ({
    page,
    context,
  }) => {
    const title = '</script> "Zoë" & me'
    await page.goto('/make/')
    await page.getByLabel('Title').fill(title)
    await pick(page.getByRole('button', { name: 'Add pictures' }), [
      { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Hello') },
      await sidewaysPhoto(page, 'ann.jpg'),
      { name: 'IMG_1.HEIC', mimeType: 'image/heic', buffer: Buffer.from('ftypheic') },
    ])
    await expect(alert(page).locator('p')).toHaveText([
      /notes.txt.*not a picture/,
      /IMG_1.HEIC.*JPEG/,
    ])
    await bring(page, 'drop', 'bob.svg')
    await expectNames(page, ['Ann', 'Bob'])
    await bring(page, 'paste', 'cy.svg')
    await expectNames(page, ['Ann', 'Bob', 'Cy'])

    const photo = page.getByRole('list', { name: 'Tiles', exact: true }).locator('img').first()
    const drawn = await photo.evaluate((image) => {
      const pen = new OffscreenCanvas(384, 384).getContext('2d', { willReadFrequently: true })
      pen.drawImage(image, 0, 0)
      const isRed = (y) => pen.getImageData(380, y, 1, 1).data[0] > 200
      return [image.naturalWidth, image.naturalHeight, isRed(4), isRed(380)]
    })
    expect(drawn).toEqual([384, 384, true, false])
    await expect(button(page, 'Share a link')).toBeDisabled()
    expect(await axeFindings(page)).toEqual([])

    const path = await downloadedBy(button(page, 'Download the file'))
    const friend = await context.newPage()
    await friend.goto(pathToFileURL(path).href)
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText(title)
    await expect(part(friend, 'tile').first().locator('img')).toBeVisible()
    while (!(await part(friend, 'card').count())) await friend.keyboard.type('asdw')
    await expect(part(friend, 'card')).toContainText('Cy')
    await expect(part(friend, 'keep-playing')).toHaveCount(0)
    await friend.setViewportSize({ width: 740, height: 360 })
    await expect(part(friend, 'board')).toBeInViewport({ ratio: 1 })
    const won = await gridIn(friend)
    await friend.reload()
    await expect.poll(() => gridIn(friend)).toEqual(won)

    await button(page, `Delete ${title}`).tap()
    await expectNames(page, [])
    await pick(button(page, 'Open a file'), path)
    await expectNames(page, ['Ann', 'Bob', 'Cy'])
    await expect(page.getByLabel('Title')).toHaveValue(title)

    await button(page, 'Get the code').tap()
    const downloadZip = button(page, 'Download the code and 3 pictures')
    await downloadZip.waitFor()
    await button(page, 'HTML').tap()
    const zip = await downloadedBy(downloadZip)
    const files = unzipSync(readFileSync(zip))
    const folder = `script-zoë-me-${/made-(\w+)/.exec(page.url())[1]}`
    expect(Object.keys(files)).toEqual(
      ['index.html', '1-ann.jpg', '2-bob.png', '3-cy.png'].map((name) => `${folder}/${name}`),
    )
  })

  test('tiles are reordered by a drag and by keys, and every slip can be undone', async ({
    page,
  }) => {
    await page.goto('/make/')
    await addWords(page, 'a', 'b', 'c', 'd')
    const grip = page.getByTitle('Drag to reorder').first()
    await grip.scrollIntoViewIfNeeded()
    await stroke(page, await lineFrom(grip, 'down', 112))
    await expectNames(page, ['b', 'c', 'a', 'd'])
    await button(page, 'Picture, colour and place of d').tap()
    await button(page, 'Move up').tap({ trial: true })
    const { y } = await button(page, 'Move up').boundingBox()
    await button(page, 'Move up').tap()
    // It stays under the finger, for the next tap.
    await expect.poll(async () => (await button(page, 'Move up').boundingBox()).y).toBeCloseTo(y, 0)
    await expectNames(page, ['b', 'c', 'd', 'a'])
    await page.getByRole('listitem', { name: 'd' }).first().press('Space')
    for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key)
    await names(page).first().fill('be')
    await page.keyboard.type('e')
    await button(page, 'Remove c').dblclick()
    await expectNames(page, ['bee', 'd', 'a'])
    await page.keyboard.press('Control+z')
    await expectNames(page, ['bee', 'd', 'c', 'a'])
    await button(page, 'Undo edit').tap()
    await button(page, 'Redo edit').tap()
    await expectNames(page, ['bee', 'd', 'c', 'a'])
    await button(page, 'Undo edit').tap()
    await expectNames(page, ['b', 'd', 'c', 'a'])

    await button(page, 'Delete My 2048').tap()
    await page.getByRole('status').getByRole('button', { name: 'Undo' }).tap()
    await page.getByLabel('Words or emoji').fill('not added yet')
    await page.getByRole('link', { name: 'My 2048 4 tiles' }).tap()
    await page.reload()
    await expectNames(page, ['b', 'd', 'c', 'a'])
    await expect(page.getByLabel('Words or emoji')).toHaveValue('not added yet')
  })

  test('a tile that is held at the edge of the screen scrolls the page', async ({ page }) => {
    await page.goto('/make/')
    await addWords(page, ...'abcdefghijklmnopqrst')
    const grip = page.getByTitle('Drag to reorder').first()
    await grip.evaluate((it) => it.scrollIntoView({ block: 'center' }))
    const [first, ...rest] = await lineFrom(grip, 'down', 340)
    const finger = await fingers(page)
    await finger.down(first)
    for (const point of rest) await finger.move(point)
    await expect(names(page).last()).toHaveValue('a')
    await finger.up()
    await button(page, 'Undo edit').tap()
    await expect(names(page).first()).toHaveValue('a')
  })

  test('a double tap deletes one game, which can be restored after a reload', async ({ page }) => {
    await page.goto('/make/')
    for (const title of ['One', 'Two']) {
      await page.getByRole('link', { name: 'Start anew' }).tap()
      await expect(page.getByLabel('Title')).toHaveValue('')
      await page.getByLabel('Title').fill(title)
    }
    await button(page, 'Delete Two').dblclick()
    await page.reload()
    const games = page.getByRole('region', { name: 'Your games' }).locator('a strong')
    await expect(games).toHaveText(['One'])
    await button(page, 'Deleted (1)').tap()
    await expect(page.getByRole('dialog')).toContainText('30 days left')
    await button(page, 'Restore Two').tap()
    await expect(games).toHaveText(['Two', 'One'])
    await expect(page.getByLabel('Title')).toHaveValue('Two')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('link', { name: 'Start anew' })).toBeFocused()
  })
})

test('words, a rule and walls go into a link, which plays and can be edited', async ({
  page,
  context,
}) => {
  await page.goto('/make/')
  await addWords(page, '🥚 Egg', '<b>Chick</b>', 'Hen', 'Farm')
  await page.getByRole('combobox', { name: 'Rule' }).selectOption('fibonacci')
  await button(page, 'Wall at row 1, column 1').click()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Space')
  await expect(part(page, 'wall')).toHaveCount(2)
  await expect(part(page, 'rung')).toHaveCount(4)

  const friend = await context.newPage()
  await friend.goto(await copiedBy(button(page, 'Share a link')))
  await expect(friend).toHaveTitle('My 2048')
  await expect(part(friend, 'wall').last()).toHaveAttribute('data-row', '1')
  await expect(part(friend, 'ladder')).toContainText('<b>Chick</b>')
  await friend.keyboard.type('sd')
  const played = await gridIn(friend)
  await friend.reload()
  await expect.poll(() => gridIn(friend)).toEqual(played)

  for (const [width, height] of [
    [740, 360],
    [320, 568],
  ]) {
    await friend.setViewportSize({ width, height })
    await expect(part(friend, 'board')).toBeInViewport({ ratio: 1 })
  }

  await friend.getByRole('link', { name: 'Edit a copy' }).click()
  await friend.getByLabel('Title').fill('A copy')
  await page.getByRole('link', { name: 'A copy 4 tiles' }).click()
  await expect(page.getByLabel('Title')).toHaveValue('A copy')
})

test('two quick clicks on either side of the gap between two buttons both count', async ({
  page,
}) => {
  await page.goto('/make/')
  const [left, right] = [1, 2].map((column) => button(page, `Wall at row 1, column ${column}`))
  await left.click({ trial: true })
  const { x, y, width, height } = await left.boundingBox()
  await page.mouse.click(x + width - 4, y + height / 2)
  await page.mouse.click(x + width + 8, y + height / 2)
  for (const cell of [left, right]) await expect(cell).toHaveAttribute('aria-pressed', 'true')
})

test('a double click on Add does not remove the tile that comes under it', async ({ page }) => {
  await page.goto('/make/')
  await page.getByLabel('Words or emoji').fill('a, b, c, d, e, f')
  await button(page, 'Add').dblclick()
  await expectNames(page, [...'abcdef'])
})

test('what is past a limit is refused by name, and stays in the box', async ({ page }) => {
  await page.goto('/make/')
  const words = Array.from({ length: 31 }, (_, index) => `w${index + 1}`)
  await addWords(page, 'x'.repeat(61), ...words)
  await expectNames(page, words.slice(0, 30))
  await expect(alert(page)).toHaveText([/xxx.*over 60.*w31.*30 tiles at most/, /tile 17/])
  await expect(alert(page).first()).toBeInViewport()
  await expect(page.getByLabel('Words or emoji')).toHaveValue(`${'x'.repeat(61)}\nw31`)
  await expect(page.getByText('Nobody can get past tile 17')).toBeVisible()
  await button(page, 'Close').click()
  await expect(page.getByText('over 60')).toHaveCount(0)

  await page.goto(`/made/#link=${link.code.slice(0, -5)}`)
  await expect(alert(page)).toContainText('cut short')
})

test('a stored game of version 1 opens, with progress that goes on past its win', async ({
  page,
}) => {
  await page.goto('/icon.svg')
  await page.evaluate(
    ([record, progress]) => {
      Object.assign(localStorage, progress)
      const request = indexedDB.open('2048-made', 1)
      request.onupgradeneeded = () =>
        request.result.createObjectStore('games', { keyPath: 'id' }).put(record)
      return new Promise((resolve) => (request.onsuccess = () => resolve()))
    },
    [record, JSON.parse(fixture('made-v1-progress.json'))],
  )
  await page.goto(`/made/#game=${record.id}`)
  await expect(page).toHaveTitle(record.game.title)
  await expect(part(page, 'rung')).toHaveCount(record.game.faces.length)
  await expect(part(page, 'wall')).toHaveCount(record.game.walls.length)
  await expect(part(page, 'score')).toHaveText('14')
  await part(page, 'keep-playing').click()

  await page.getByRole('link', { name: 'Edit', exact: true }).click()
  await button(page, 'Get the code').click()
  const preview = page.getByRole('region', { name: 'Live board' })
  await expect(part(preview, 'rung')).toHaveCount(record.game.faces.length)
  await expect(part(preview, 'tile')).toHaveCount(2)
  await expect(part(preview, 'best')).toHaveText('0')
})

test('pictures of every kind are taken whole, and a download waits for them', async ({ page }) => {
  await page.goto('/make/')
  await addWords(page, 'a', 'b', 'c')
  const banner = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 150 })
    const pen = Object.assign(canvas.getContext('2d'), { fillStyle: 'white' })
    pen.roundRect(0, 0, 600, 150, 20)
    pen.fill()
    return canvas.toDataURL().split(',')[1]
  })
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><foreignObject width="40" height="40">
    <p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject></svg>`
  // Holds each file until the download has been asked for.
  await page.evaluate(() => {
    const held = new Promise((resolve) => (window.release = resolve))
    const { arrayBuffer } = File.prototype
    File.prototype.arrayBuffer = function () {
      return held.then(() => arrayBuffer.call(this))
    }
  })
  await pick(page.getByRole('button', { name: 'Add pictures' }), [
    { name: '10 note.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) },
    { name: '2 logo.png', mimeType: 'image/png', buffer: Buffer.from(banner, 'base64') },
  ])
  const downloaded = downloadedBy(button(page, 'Download the file'))
  await expect(button(page, 'Reading pictures…')).toBeDisabled()
  await page.evaluate(() => window.release())
  const path = await downloaded
  expect(readFileSync(path, 'utf8')).toMatch(
    /"Logo","image":"data:image\/png.*"background":"#2b3150".*\n.*"Note","image"/,
  )

  await button(page, 'Picture, colour and place of Logo').click()
  await button(page, 'Remove picture').click()
  await page.getByLabel('Colour', { exact: true }).fill('#ff0000')
  const swatch = part(page, 'swatch').nth(3)
  await expect(swatch).toHaveText('Logo')
  await expect(swatch).toHaveCSS('background-color', 'rgb(255, 0, 0)')
  expect(await axeFindings(page)).toEqual([])

  await pick(button(page, 'Open a file'), path)
  await button(page, 'Use the file’s version').click()
  await expect(swatch.locator('img')).toBeVisible()
  await expect(page.getByRole('link', { name: /^My 2048/ })).toHaveCount(1)
})

test('where storage is blocked the page says so, and still gives the file', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError')
    }
  })
  await page.goto('/make/')
  await addWords(page, 'a', 'b', 'c')
  await expect(alert(page)).toContainText('not keeping your changes')
  const path = await downloadedBy(button(page, 'Download the file'))
  expect(readFileSync(path, 'utf8')).toContain('{"name":"c"}')
})
