import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { serve } from '../../scripts/serve'
import { gridIn, part } from '../board'
import { listedGames } from './player'
import { button, expect, EXPORT, FINISHED_CODE, openGame, test } from './site'

test.use({ serviceWorkers: 'allow' })

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller)

test('after one visit the site is installable, and works with its server gone', async ({
  page,
}) => {
  const server = await serve(EXPORT)
  await openGame(page, server.url)
  await installed(page)
  const devtools = await page.context().newCDPSession(page)
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors')
  // A test's browser is always a private window, which is the one obstacle that is not ours.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
  await page.keyboard.type('asd')
  const grid = await gridIn(page)

  server.close()
  await page.context().setOffline(true)
  await page.reload()
  await expect.poll(() => gridIn(page)).toEqual(grid)
  await button(page, 'Hint').click()
  await expect(part(page, 'hint-arrow')).toBeVisible()
  expect(page.workers()).toHaveLength(1)
  for (const path of ['/lab', '/embed/', `/replay/#${FINISHED_CODE}`])
    await openGame(page, server.url + path)
  await page.goto(`${server.url}/solve/#board=4+0+2+0/0+0+16+8/0+2+256+8/512+256+4+8`)
  await expect(page.locator('[data-2048=choice][data-best]')).toBeVisible()
  await page.goto(`${server.url}/stats/`)
  await expect(listedGames(page)).toHaveCount(1)
  await openGame(page, `${server.url}/no/such/address`)
  await expect(page).toHaveTitle('Page not found · 2048')
})

test('a new release reaches a returning visitor, who keeps the game', async ({ page }, info) => {
  const folder = info.outputPath('site')
  cpSync(EXPORT, folder, { recursive: true, filter: (path) => !path.includes('storybook') })
  const server = await serve(folder)
  await openGame(page, server.url)
  await installed(page)
  await page.keyboard.type('asd')
  const grid = await gridIn(page)

  const edit = (file, from, to) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, 'utf8').replace(from, to))
  edit('index.html', '<body>', '<body data-release="next">')
  edit('sw.js', /(url:"index\.html",revision:")/, '$1new')

  await page.reload()
  await button(page, 'Reload').click()
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next')
  await expect.poll(() => gridIn(page)).toEqual(grid)
  server.close()
})

test('a page that stays open through a release can still load its own chunks', async ({
  page,
}, info) => {
  const folder = info.outputPath('site')
  cpSync(EXPORT, folder, { recursive: true, filter: (path) => !path.includes('storybook') })
  const server = await serve(folder)
  await openGame(page, server.url)
  await installed(page)

  // A release that has none of this one's scripts.
  const worker = readFileSync(`${folder}/sw.js`, 'utf8')
  writeFileSync(`${folder}/sw.js`, worker.replace(/\{url:"_next\/[^}]*\},?/g, ''))
  rmSync(`${folder}/_next`, { recursive: true })
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await button(page, 'Dismiss').click()
  await page.waitForFunction(() => navigator.serviceWorker.controller.state === 'activated')

  await button(page, 'Hint').click()
  await expect(part(page, 'hint-arrow')).toBeVisible()
  expect(page.workers()).toHaveLength(1)
  await button(page, 'Settings').click()
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible()
  server.close()
})

test("another Workbox app's cache outlives our service worker's start", async ({ page }) => {
  await page.goto('/icon.svg')
  const theirs = `workbox-precache-v2-${new URL('/shop/', page.url())}`
  await page.evaluate(async (name) => void (await caches.open(name)), theirs)
  await openGame(page)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  expect(await page.evaluate(() => caches.keys())).toContain(theirs)
})

test('the manifest has an id and a maskable icon', async ({ request }) => {
  const { id, icons } = await (await request.get('/manifest.webmanifest')).json()
  expect(id).toBe('/')
  await expect(await request.get(icons.find(({ purpose }) => purpose === 'maskable').src)).toBeOK()
})

test('under the service worker, the navigation reaches every page, and Storybook', async ({
  page,
}) => {
  await page.goto('/')
  await installed(page)
  const link = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true })
  for (const name of ['Stats', 'Make', 'Replay', 'Solve', 'Lab', 'Embed', 'Play']) {
    if (['Lab', 'Embed'].includes(name)) await button(page, 'Developers').click()
    await link(name).click()
    await expect(page.locator('nav [aria-current=page]')).toHaveText(name)
  }
  await button(page, 'Developers').click()
  await link('Storybook').click()
  await expect(
    page.frameLocator('#storybook-preview-iframe').locator('[data-2048="tile"]').first(),
  ).toBeVisible()
})
