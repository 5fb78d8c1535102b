import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { serve } from '../../scripts/serve'
import { axeFindings } from '../axe'
import { part } from '../board'
import { lowestContrast } from './contrast'
import { expect, host, test } from './host'

const svg = (fill, width = 10) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"><rect width="100%" height="100%" fill="${fill}"/></svg>`

const withParts = ({ share, ...props }) =>
  h(Board2048, props, h(Probe), h(TileLadder, { reveal: true }), h(ShareButton, share))

/** Runs in the page: the colours of a PNG at some points, as `rgb()`. */
async function pixelsOf([base64, points]) {
  const picture = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob())
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d', {
    willReadFrequently: true,
  })
  pen.drawImage(picture, 0, 0)
  return points.map(([x, y]) => `rgb(${pen.getImageData(x, y, 1, 1).data.slice(0, 3).join(', ')})`)
}

/** A point in a cell of a shared board whose long side is `side`, by its share of the tile's height. */
const pointIn = (row, column, down, side = 4) => {
  const gap = 105.6 / (side + 0.5)
  const step = (960 - gap) / side
  return [60 + gap + column * step + (step - gap) / 2, 195 + gap + row * step + (step - gap) * down]
}

async function sharedPixels(page, points) {
  const [download] = await Promise.all([page.waitForEvent('download'), part(page, 'share').click()])
  const png = await readFile(await download.path(), 'base64')
  return page.evaluate(pixelsOf, [png, points])
}

test('with slow pictures that may not be cached, no frame shows a tile without one', async ({
  page,
}) => {
  await page.route('**/face-*.svg', async (route) => {
    await sleep(300)
    const headers = { 'cache-control': 'no-store' }
    await route.fulfill({ contentType: 'image/svg+xml', headers, body: svg('red') })
  })
  const tileSet = [1, 2, 3, 4, 5, 6].map((level) => ({ name: 'Face', image: `/face-${level}.svg` }))
  const startGrid = [[2, 2, 4, 8, 16, 32, 0, 0]]
  await host(page, withParts, { tileSet, startGrid: [[2, 0]] })
  await page.waitForLoadState('networkidle')

  const seen = await page.evaluate(async (startGrid) => {
    const seen = { frames: 0, bare: 0 }
    games.game.load(core.createGame({ startGrid, seed: 1 }))
    for (; seen.frames < 40; seen.frames++) {
      if (seen.frames % 8 === 1) games.game.move('left')
      await new Promise(requestAnimationFrame)
      const tiles = document.querySelectorAll('[data-2048=tile], [data-2048=parent]')
      if ([...tiles].some((tile) => !tile.querySelector('img')?.naturalWidth)) seen.bare++
    }
    return seen
  }, startGrid)
  expect(seen).toEqual({ frames: 40, bare: 0 })
  await expect(page.locator('[data-2048=tile][data-value="64"] img')).toBeVisible()
})

test('text and pictures stay inside their tiles from 3x3 to 8x8', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 })
  const names = ['👨‍👩‍👧‍👦', 'WOW', 'Triceratops', 'Red velvet cupcake', '東京都立大学の先生', 'Mg']
  const wide = { name: 'Wide', image: `data:image/svg+xml,${svg('red', 90)}` }
  const tileSet = [...names.map((name) => ({ name })), wide]
  for (const size of [3, 4, 8]) {
    const valueAt = (index) => (index < tileSet.length ? 2 << index : 0)
    const startGrid = Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, column) => valueAt(row * size + column)),
    )
    await host(page, withParts, { tileSet, startGrid })
    const faults = await part(page, 'face').evaluateAll((faces) =>
      faces.flatMap((face) => {
        const contents = new Range()
        contents.selectNode(face.firstChild ?? face)
        const inner = contents.getBoundingClientRect()
        const outer = face.parentElement.getBoundingClientRect()
        const isInside = inner.width <= outer.width + 0.5 && inner.height <= outer.height + 0.5
        const isLarge = Math.max(inner.width, inner.height) > outer.width * 0.45
        return isInside && isLarge ? [] : face.outerHTML
      }),
    )
    expect(faults, `${size}x${size}`).toEqual([])
    await expect(part(page, 'face')).toHaveCount(2 * tileSet.length)
  }
  expect(await axeFindings(page, '#app')).toEqual([])
})

test('a word of broad letters stays on one line', async ({ page }) => {
  const names = [
    'Hen',
    'DOG',
    'Ham',
    'mum',
    'OK',
    'Emma',
    'NOON',
    'Mummy',
    'Жук',
    'мышь',
    'Grandma',
  ]
  const startGrid = [names.map((_, index) => 2 << index)]
  await host(page, withParts, { tileSet: names.map((name) => ({ name })), startGrid })
  const broken = await part(page, 'face').evaluateAll((faces) =>
    faces.flatMap((face) => {
      const word = new Range()
      word.selectNode(face.firstChild)
      return word.getClientRects().length > 1 ? face.textContent : []
    }),
  )
  expect(broken).toEqual([])
})

test('emoji keep a light ground in the dark, and the ladder breaks no word', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 })
  const tileSet = [{ name: 'Grandmother', text: '🐜' }, { name: 'B' }]
  await host(page, withParts, { tileSet, theme: 'dark', startGrid: [[2, 4, 0]] })
  await expect(part(page, 'tile').first()).toHaveCSS('background-color', 'rgb(255, 255, 255)')
  await expect(part(page, 'tile').last()).toHaveCSS('background-color', 'rgb(53, 106, 112)')
  const word = part(page, 'rung').getByText('Grandmother')
  expect(await word.evaluate((one) => one.getClientRects().length)).toBe(1)
})

for (const theme of ['light', 'dark']) {
  test(`text is readable on any background, in the ${theme}`, async ({ page }) => {
    const backgrounds = ['#fff', 'navy', '#777', '#707070', 'red', 'oklch(0.9 0.2 110)', '#0000']
    const tileSet = backgrounds.map((background) => ({ name: 'A', background }))
    await host(page, withParts, { tileSet, theme, startGrid: [[2, 4, 8, 16, 32, 64, 128, 0]] })
    const pairs = await part(page, 'tile').evaluateAll((tiles) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
      const cell = getComputedStyle(document.querySelector('[data-2048=cell]')).backgroundColor
      const paint = (...colours) => {
        for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1)
        return pen.getImageData(0, 0, 1, 1).data.join()
      }
      const styles = tiles.map((tile) => getComputedStyle(tile))
      return styles.map(({ backgroundColor, color }) => [
        paint(cell, backgroundColor),
        paint(color),
      ])
    })
    expect(pairs[1][0]).toBe('0,0,128,255')
    expect(lowestContrast(pairs)).toBeGreaterThanOrEqual(4.5)
  })

  test(`the shared picture has the board's own ${theme} colours`, async ({ page }) => {
    const startGrid = [0, 1, 2, 3, 4].map((row) =>
      [1, 2, 3, 4, 5].map((column) => (row < 4 ? 2 ** (row * 5 + column) : 0)),
    )
    const walls = [{ row: 4, column: 4 }]
    await host(page, withParts, { theme, startGrid, walls, style: { '--g2048-tile-8': 'pink' } })
    const style = (name, property) =>
      part(page, name).evaluateAll(
        (all, key) => all.map((one) => getComputedStyle(one)[key]),
        property,
      )
    const fills = await style('tile', 'backgroundColor')
    for (const name of ['cell', 'wall', 'board', 'stat']) {
      fills.push((await style(name, name === 'wall' ? 'color' : 'backgroundColor'))[0])
    }
    const points = fills.slice(0, 21).map((_, at) => pointIn(Math.floor(at / 5), at % 5, 0.1, 5))
    points.push(pointIn(4, 4, 0.5, 5), pointIn(0, 0, -0.05, 5), [5, 5])
    expect(await sharedPixels(page, points)).toEqual(fills)
  })
}

test('a picture that fails, or that another site keeps from a canvas, gives way to its name', async ({
  page,
  complaints,
}) => {
  const otherSite = await serve('docs')
  const tileSet = [
    { name: 'Own', image: `data:image/svg+xml,${svg('red')}` },
    { name: '█', image: `${otherSite.url}/play.gif`, background: 'white', color: 'blue' },
    { name: '█', image: 'data:image/png,broken', color: 'lime' },
  ]
  await host(page, withParts, { tileSet, startGrid: [[2, 4, 8, 0]] })
  await expect(part(page, 'tile')).toHaveText(['', '', '█'])
  const pixels = await sharedPixels(
    page,
    [0, 1, 2].map((column) => pointIn(0, column, 0.5)),
  )
  expect(pixels).toEqual(['rgb(255, 0, 0)', 'rgb(0, 0, 255)', 'rgb(0, 255, 0)'])
  expect(complaints.splice(0).join()).toContain('CORS')
  otherSite.close()
})

test('the share sheet gets the picture, and only one that fails leads to a download', async ({
  page,
}) => {
  const share = { title: 'Cup/cakes <3', url: 'https://example.org/' }
  await host(page, withParts, { share, startScore: 12, readOnly: true })
  const downloads = []
  page.on('download', (download) => downloads.push(download.suggestedFilename()))
  await page.evaluate(() => {
    const answers = [undefined, 'AbortError', 'NotAllowedError']
    navigator.canShare = () => true
    navigator.share = async ({ files: [{ name, type }], ...rest }) => {
      const answer = answers[calls.push({ name, type, ...rest }) - 1]
      if (answer) throw new DOMException('', answer)
    }
  })
  for (const count of [1, 2, 3]) {
    await part(page, 'share').click()
    await expect.poll(() => page.evaluate(() => calls.length)).toBe(count)
  }
  const name = 'Cup-cakes-3-12.png'
  expect(await page.evaluate(() => calls[0])).toEqual({ name, type: 'image/png' })
  await expect(part(page, 'announcer')).toHaveText('Picture saved.')
  await expect.poll(() => downloads).toEqual([name])
})
