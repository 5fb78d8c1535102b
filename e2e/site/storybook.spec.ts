import { createGame } from '@2048/core'
import { expectGame, gridIn, part } from '../board'
import { button, expect, test } from './site'

/** Opens a story as a reader does, in Storybook's own page. Returns its frame, once it is still. */
async function openStory(page, id) {
  await page.goto(`/storybook/?path=/story/${id}`)
  const frame = page.frameLocator('#storybook-preview-iframe')
  await part(frame, 'tile').first().waitFor()
  const phase = () =>
    frame.locator('body').evaluate(() => window.__STORYBOOK_PREVIEW__.currentRender.phase)
  await expect.poll(phase).toBe('finished')
  return frame
}

// Storybook warns of its own deprecations.
test.afterEach(({ complaints }) => complaints.splice(0))

for (const id of ['recipes--daily', 'reference-state-and-callbacks--storage-key']) {
  test(`${id} opens unplayed, and keeps a reader's game`, async ({ page }) => {
    const story = await openStory(page, id)
    expect((await gridIn(story)).flat().filter(Boolean)).toHaveLength(2)
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await part(story, 'board').press(key)
    const played = await gridIn(story)
    expect(await gridIn(await openStory(page, id))).toEqual(played)
  })
}

test('the score form waits for the move that its text asks for', async ({ page }) => {
  const story = await openStory(page, 'recipes--submit-score-overlay')
  await expect(part(story, 'overlay')).toHaveCount(0)
  await part(story, 'board').press('ArrowLeft')
  await story.getByRole('textbox').fill('Me')
  await button(story, 'Submit score').click()
  await expect(story.getByText('Me: 6836 points.')).toBeVisible()
})

test('the 404 page needs no click, even after one in the sidebar', async ({ page }) => {
  const story = await openStory(page, 'recipes--daily')
  await page.getByRole('link', { name: '404 Page' }).click()
  await expect(story.getByRole('heading', { name: 'Page not found' })).toBeVisible()
  await expect.poll(() => story.locator('body').evaluate(() => document.hasFocus())).toBe(true)
  await page.keyboard.press('ArrowLeft')
  await expect(part(story, 'score')).toHaveText('8')
})

test("a control's bad value shows a message, and a good one the board", async ({ page }) => {
  const story = await openStory(page, 'reference-game-options--start-score')
  const startGrid = await gridIn(story)
  const control = page.getByRole('row', { name: /^startScore/ }).getByRole('spinbutton')
  await control.fill('1.5')
  await expect(story.getByRole('alert')).toContainText('startScore')
  await control.fill('100')
  await expectGame(story, createGame({ startGrid, startScore: 100 }))
})

test("a story's CSS has a panel of its own", async ({ page }) => {
  await openStory(page, 'reference-theming--brand-theme')
  await page.getByRole('tab', { name: 'coffee.css' }).click()
  await expect(page.getByRole('tabpanel')).toContainText('--g2048-board: #3b2418')
})
