import { readFileSync } from 'node:fs'
import { createContest } from '@2048/server'
import { getRequestListener } from '@hono/node-server'
import { expect } from '@playwright/test'
import { gridIn, part } from '../board'
import { enter, forward, giveUp, pageOf, press, test } from './servers'

// `localhost` and `127.0.0.1` are two sites to a browser.

/** Plays a round through a reload, and expects it on the leaderboard. */
async function expectRoundToCount(page, scope) {
  await enter(scope, 'Ann')
  await expect(part(scope, 'board')).toBeFocused()
  await press(page, 12)
  const score = await part(scope, 'score').textContent()
  await page.reload()
  await expect(part(scope, 'score')).toHaveText(score)
  await giveUp(scope)
  await expect(part(scope, 'standing')).toHaveText(new RegExp(`^1Ann \\(you\\)\\d+${score}$`))
}

test("a round counts in another site's frame with third-party cookies blocked, and the frame fits", async ({
  page,
  context,
  command,
  site,
}) => {
  const { url, organiser } = await command('--tries', '1')
  const port = await site(
    pageOf(`<iframe src="${url}/" style="width: 400px; border: 0"></iframe>
      <iframe src="${organiser}" id="organiser"></iframe>
      <script>
        const frame = document.querySelector('iframe')
        addEventListener('message', ({ source, data }) => {
          if (source === frame.contentWindow && data.type === 'contest-2048:height') frame.height = data.height
        })
      </script>`),
  )
  const devtools = await context.newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.setCookieControls', {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  })
  const refusal = page.waitForEvent('console', (message) =>
    message.text().includes('frame-ancestors'),
  )
  await page.goto(`http://localhost:${port}/`)
  await refusal

  const frame = page.frameLocator('iframe >> nth=0')
  await expectRoundToCount(page, frame)
  expect(await context.cookies()).toEqual([])
  await expect
    .poll(() => frame.locator('html').evaluate((root) => root.scrollHeight - root.clientHeight))
    .toBe(0)
})

test('the element plays from an origin that is allowed, and names the option on any other', async ({
  page,
  site,
}) => {
  const script = readFileSync('packages/element/dist/contest-2048.js', 'utf8')
  const host = {}
  const api = await site(getRequestListener((request) => host.contest.fetch(request)))
  const brand = await site(
    pageOf(`<contest-2048 url="http://127.0.0.1:${api}"></contest-2048><script>${script}</script>`),
  )
  host.contest = createContest({
    id: 'brand',
    database: ':memory:',
    origins: [`http://localhost:${brand}`],
  })

  await page.goto(`http://localhost:${brand}/`)
  await expectRoundToCount(page, page)

  const hint = page.waitForEvent('console', (message) =>
    message.text().includes('its origins option'),
  )
  await page.goto(`http://127.0.0.1:${brand}/`)
  await hint
  await expect(part(page, 'contest-notice')).toContainText('No connection')
  await expect(part(page, 'standing')).toHaveCount(0)
  await host.contest.close()
})

test('behind a proxy at /cup, no answer of a gateway or a portal costs a turn', async ({
  page,
  command,
  site,
}) => {
  const { url } = await command('--size', '8')
  const login = await site(pageOf('Log in'))
  const json = (status, body) => (response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  const redirect = (location) => (response) => response.writeHead(302, { location }).end()
  // Each shows other words than the one before, so the page is seen to have read it.
  const faults = [
    [json(429, { message: 'Too Many Requests' }), 'No connection'],
    [json(401, { message: 'Unauthorized' }), 'Sign in'],
    [json(403, { message: 'Forbidden' }), 'No connection'],
    [redirect('/login'), 'Sign in'],
    [json(200, { status: 'login required' }), 'No connection'],
    [redirect(`http://localhost:${login}/`), 'Sign in'],
  ]
  let fault
  const port = await site((request, response) => {
    if (!request.url.startsWith('/cup')) pageOf('Log in')(request, response)
    else if (fault) fault(response)
    else forward(request, response, url, request.url.slice('/cup'.length) || '/')
  })
  const retryNow = () => page.evaluate(() => dispatchEvent(new Event('online')))

  await page.goto(`http://127.0.0.1:${port}/cup`)
  await enter(page, 'Ann')
  await expect(part(page, 'board')).toBeFocused()
  for (const [answer, words] of faults) {
    fault = answer
    await press(page, 4)
    await retryNow()
    await expect(part(page, 'contest-notice')).toContainText(new RegExp(`^${words}.+not sent yet`))
  }
  const [grid, score] = [await gridIn(page), await part(page, 'score').textContent()]

  fault = undefined
  await retryNow()
  await expect(part(page, 'contest-notice')).toHaveCount(0)
  await page.reload()
  await expect(part(page, 'best')).toHaveText(score)
  expect(await gridIn(page)).toEqual(grid)
})

test('the ready page fits a laptop and a phone on its side, and its keys need no focus', async ({
  page,
  command,
}) => {
  const { url } = await command('--time-limit', '600', '--rules', '{"powerUps":{"swap":1}}')
  await page.goto(url)
  await enter(page, 'Ann')
  await expect(part(page, 'board')).toBeFocused()
  await page.route('**/rounds/*', (route) => route.abort())

  for (const [width, height] of [
    [1366, 650],
    [844, 340],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height })
    await page.reload()
    const before = await gridIn(page)
    await page.mouse.click(2, 2)
    await press(page, 4)
    expect(await gridIn(page)).not.toEqual(before)
    for (const name of ['clock', 'board', 'swap', 'give-up', 'contest-notice']) {
      await expect(part(page, name), `${name} at ${width}x${height}`).toBeInViewport({
        ratio: 0.99,
      })
    }
  }
})
