import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { unzipSync } from 'fflate'
import { axeFindings } from '../axe'
import { gridIn, lineFrom, part, stroke } from '../board'
import { fixture } from './player'
import { button, copiedBy, expect, PHONE, test } from './site'

const { record, link } = JSON.parse(fixture('made-v1.json'))

const names = (page) => page.getByLabel(/^Name of tile/)
const expectNames = (page, expected) =>
  expect
    .poll(() => names(page).evaluateAll((all) => all.map(({ value }) => value)))
    .toEqual(expected)
const alert = (page) => page.getByRole('main').getByRole('alert')

async function addWords(page, ...words) {
  await page.getByLabel('Words or emoji').fill(words.join('\n'))
  await button(page, 'Add').click()
}

async function pick(control, files) {
  const chooser = control.page().waitForEvent('filechooser')
  await control.click()
  await (await chooser).setFiles(files)
}

async function downloadedBy(control) {
  const started = control.page().waitForEvent('download')
  await control.click()
  const download = await started
  const path = test.info().outputPath(download.suggestedFilename())
  await download.saveAs(path)
  return path
}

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
    while (!(await part(friend, 'keep-playing').count())) await friend.keyboard.type('asdw')
    await expect(part(friend, 'card')).toContainText('Cy')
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
    expect(Object.keys(files)).toEqual([
      'index.html',
      'tiles/1-ann.jpg',
      'tiles/2-bob.png',
      'tiles/3-cy.png',
    ])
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
    await button(page, 'Move d up').press('Enter')
    await page.keyboard.press('Enter')
    await names(page).first().fill('be')
    await page.keyboard.type('e')
    await button(page, 'Remove c').tap()
    await button(page, 'Remove a').tap()
    for (let slips = 2; slips > 0; slips--) await button(page, 'Undo edit').tap()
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
  await expect(part(friend, 'wall').last()).toHaveAttribute('data-row', '1')
  await expect(part(friend, 'ladder')).toContainText('<b>Chick</b>')
  await friend.keyboard.type('sd')
  const played = await gridIn(friend)
  await friend.reload()
  await expect.poll(() => gridIn(friend)).toEqual(played)

  await friend.getByRole('link', { name: 'Edit a copy' }).click()
  await friend.getByLabel('Title').fill('A copy')
  await page.getByRole('link', { name: 'A copy 4 tiles' }).click()
  await expect(page.getByLabel('Title')).toHaveValue('A copy')
})

test('what is past a limit is refused by name, and stays in the box', async ({ page }) => {
  await page.goto('/make/')
  const words = Array.from({ length: 31 }, (_, index) => `w${index + 1}`)
  await addWords(page, 'x'.repeat(61), ...words)
  await expectNames(page, words.slice(0, 30))
  await expect(alert(page).locator('p')).toHaveText([/xxx.*over 60/, /w31.*30 tiles at most/])
  await expect(page.getByLabel('Words or emoji')).toHaveValue(`${'x'.repeat(61)}\nw31`)
  await expect(page.getByText('Nobody can get past tile 17')).toBeVisible()

  await page.goto(`/made/#link=${link.code.slice(0, -5)}`)
  await expect(alert(page)).toContainText('cut short')
})

test('a stored game of version 1 opens', async ({ page }) => {
  await page.goto('/icon.svg')
  await page.evaluate((record) => {
    const request = indexedDB.open('2048-made', 1)
    request.onupgradeneeded = () =>
      request.result.createObjectStore('games', { keyPath: 'id' }).put(record)
    return new Promise((resolve) => (request.onsuccess = () => resolve()))
  }, record)
  await page.goto(`/made/#game=${record.id}`)
  await expect(page).toHaveTitle(record.game.title)
  await expect(part(page, 'rung')).toHaveCount(record.game.faces.length)
  await expect(part(page, 'wall')).toHaveCount(record.game.walls.length)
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
