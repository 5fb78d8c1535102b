import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { axeFindings } from '../axe'
import { gridIn, part } from '../board'
import { enter, press, test } from './servers'

test("one command runs a party: two phones, the big screen and the organiser's page", async ({
  browser,
  command,
}) => {
  const { url, organiser: address } = await command('--live', '--time-limit', '600')
  const errors = []
  async function open(at, options) {
    const page = await browser.newPage(options)
    page.on('pageerror', (error) => errors.push(error.message))
    await page.goto(at)
    return page
  }
  const phone = { viewport: { width: 390, height: 664 } }
  const screen = await open(`${url}/screen/`, { reducedMotion: 'reduce' })
  const organiser = await open(address, phone)
  const ann = await open(url, phone)
  const bo = await open(url, { ...phone, locale: 'de-AT' })

  await expect(part(screen, 'address')).toHaveText(new URL(url).host)
  await expect(part(bo, 'start')).toHaveText('Mitspielen')
  await enter(ann, 'Ann')
  await enter(bo, 'Bo')
  await expect(part(screen, 'joined')).toHaveText(['Bo', 'Ann'])

  await part(organiser, 'start-round').click()
  await expect(part(screen, 'countdown')).toBeVisible()
  expect(await axeFindings(organiser)).toEqual([])
  for (const player of [ann, bo]) await expect(part(player, 'board')).toBeFocused()
  expect(await gridIn(ann)).toEqual(await gridIn(bo))

  await press(bo, 16)
  const score = await part(bo, 'score').textContent()
  await expect(part(screen, 'standing')).toHaveText([`1 Bo ${score}`, '2 Ann 0'])
  await expect(part(ann, 'rival')).toContainText(`1. BoScore ${score}`)
  await expect(part(ann, 'place')).toHaveText('2')
  await expect(part(ann, 'give-up')).toBeInViewport({ ratio: 0.99 })
  for (const page of [screen, ann]) expect(await axeFindings(page)).toEqual([])

  const download = organiser.waitForEvent('download')
  await part(organiser, 'download').click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`\n1,Bo,${score},`)

  for (let guest = 1; guest <= 8; guest++) {
    await fetch(`${url}/api/2048/rounds`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-g2048-guest': `${guest}`.repeat(32) },
      body: JSON.stringify({ name: `No. ${guest}` }),
    })
  }
  await expect(part(screen, 'standing')).toHaveCount(10)
  await expect(part(screen, 'screen')).toBeInViewport({ ratio: 1 })
  expect(errors).toEqual([])
  for (const page of [screen, organiser, ann, bo]) await page.close()
})
