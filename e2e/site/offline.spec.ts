import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { serve } from '../../scripts/serve'
import { gridIn, part } from '../board'
import { button, expect, EXPORT, FINISHED_CODE, openGame, test } from './site'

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
  edit('index.html', /Gabriele Cirulli/g, 'Gabriele Cirulli, 2014')
  edit('sw.js', /(url:"index\.html",revision:")/, '$1new')

  await page.reload()
  await button(page, 'Reload').click()
  await expect(page.getByRole('contentinfo')).toContainText('Gabriele Cirulli, 2014')
  await expect.poll(() => gridIn(page)).toEqual(grid)
  server.close()
})
