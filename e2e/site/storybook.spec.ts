import { readdirSync } from 'node:fs'
import { createGame } from '@2048/core'
import { expectGame, gridIn, part } from '../board'
import { button, expect, test } from './site'

const renderIn = (frame) =>
  frame.locator('body').evaluate(() => {
    const { id, phase } = window.__STORYBOOK_PREVIEW__.currentRender
    return { id, phase }
  })

/** Opens a story as a reader does, in Storybook's own page. Returns its frame, once it is still. */
async function openStory(page, id) {
  // Axe has seen every story in `test:stories`.
  await page.goto(`/storybook/?path=/story/${id}&globals=a11y.manual:!true`)
  const frame = page.frameLocator('#storybook-preview-iframe')
  await part(frame, 'tile').first().waitFor()
  await expect.poll(() => renderIn(frame)).toEqual({ id, phase: 'finished' })
  return frame
}

// Storybook warns of its own deprecations.
test.afterEach(({ complaints }) => complaints.splice(0))

// Each test loads the whole of Storybook's own page.
test.describe('Storybook', { tag: '@slow' }, () => {
  for (const id of ['recipes--daily', 'reference-state-and-callbacks--storage-key']) {
    test(`${id} opens unplayed, and keeps a reader's game`, async ({ page }) => {
      const story = await openStory(page, id)
      expect((await gridIn(story)).flat().filter(Boolean)).toHaveLength(2)
      for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight'])
        await part(story, 'board').press(key)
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

  test('a recipe opens on its code', async ({ page }) => {
    await openStory(page, 'recipes--daily')
    await expect(page.getByRole('tabpanel')).toContainText('export function DailyPuzzle')
  })

  test('the Controls panel opens for every kind of control and value', async ({ page }) => {
    const story = await openStory(page, 'parts-board2048--playground')
    const ids = await story.locator('body').evaluate(async () => {
      const stories = Object.values(await window.__STORYBOOK_PREVIEW__.extract())
      const kinds = stories
        .filter(({ parameters }) => !parameters.controls?.disable)
        .flatMap(({ id, args, argTypes }) =>
          Object.entries(args).map(([name, value]) => [
            `${argTypes[name]?.control?.type} ${value?.constructor.name}`,
            id,
          ]),
        )
      return [...new Set(new Map(kinds).values()), 'reference-states--three-by-five']
    })
    expect(ids.length).toBeGreaterThan(3)
    for (const id of ids) {
      await story
        .locator('body')
        .evaluate(
          (_, storyId) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('selectStory', { storyId }),
          id,
        )
      await expect.poll(() => renderIn(story)).toEqual({ id, phase: 'finished' })
      await expect(page.getByRole('button', { name: 'Reset controls' }), id).toBeVisible()
    }
  })

  test('a limit starts at a value that the game takes', async ({ page }) => {
    const story = await openStory(page, 'parts-clock--elapsed')
    await page
      .getByRole('row', { name: /^timeLimit/ })
      .getByRole('slider')
      .press('ArrowRight')
    await expect(part(story, 'clock')).toHaveText('0:02')
  })

  test("a reader's text is copied as it was typed", async ({ page }) => {
    await openStory(page, 'reference-game-options--move-limit')
    await page
      .getByRole('row', { name: /^storageKey/ })
      .getByRole('button')
      .click()
    await page
      .getByRole('row', { name: /^storageKey/ })
      .getByRole('textbox')
      .fill('[ R&amp;D ]')
    await page.getByRole('tab', { name: 'Code' }).click()
    await expect(page.getByRole('tabpanel')).toContainText('storageKey="[ R&amp;amp;D ]"')
  })

  test('a tile set is chosen by name, and copied by name', async ({ page }) => {
    const story = await openStory(page, 'parts-board2048--playground')
    await page
      .getByRole('row', { name: /^tileSet/ })
      .getByRole('combobox')
      .selectOption('fruit')
    await expect(part(story, 'tile').first()).toHaveText(/🫐|🍒/)
    await page.getByRole('tab', { name: 'Code' }).click()
    await expect(page.getByRole('tabpanel')).toContainText('tileSet={fruit}')
  })

  test('a card leaves no animation running, which would hold back the Code panel', async ({
    page,
  }) => {
    const story = await openStory(page, 'reference-states--won')
    await expect
      .poll(() => part(story, 'card').evaluate(() => document.getAnimations().length))
      .toBe(0)
    await page.getByRole('tab', { name: 'Code' }).click()
    await expect(page.getByRole('tabpanel')).toContainText('export function Example')
  })

  test('the Tailwind recipe follows the toolbar on its docs page', async ({ page }) => {
    await page.goto('/storybook/?path=/docs/recipes--docs&globals=scheme:light')
    const docs = page.frameLocator('#storybook-preview-iframe')
    await docs.getByTitle('Tailwind').scrollIntoViewIfNeeded()
    const board = part(docs.getByTitle('Tailwind').contentFrame(), 'board')
    await expect(board).toHaveCSS('color-scheme', 'light')
    await page.getByRole('button', { name: /Colour scheme/ }).click()
    await page.getByRole('option', { name: 'Dark' }).click()
    await expect(board).toHaveCSS('color-scheme', 'dark')
  })

  test('a double click on Start a sprint leaves the keys with the board', async ({ page }) => {
    await page.goto('/storybook/iframe.html?id=recipes--sixty-second-sprint')
    await button(page, 'Start a sprint').dblclick({ delay: 50 })
    await expect(part(page, 'board')).toBeFocused()
  })

  test('every page of the guide shows, with its live boards and its links', async ({ page }) => {
    const { entries } = await (await page.request.get('/storybook/index.json')).json()
    const pages = Object.keys(entries).filter((id) => id.startsWith('guide-'))
    expect(pages).toHaveLength(readdirSync('docs/guide').length)
    await page.goto('/storybook/?path=/docs/guide-embedding--docs')
    const frame = page.frameLocator('#storybook-preview-iframe')
    await expect(part(frame, 'tile').first()).toBeVisible()
    for (const [name, address] of [
      ['Install the package', /readme--docs/],
      ['A level', /story.recipes--puzzle-level/],
    ]) {
      await expect(frame.getByRole('link', { name, exact: true })).toHaveAttribute('href', address)
    }
    await frame.getByRole('link', { name: 'the element' }).first().click()
    await expect(page).toHaveURL(/guide-the-element--docs/)
    for (const id of pages) {
      await page.locator(`#${id}`).click()
      await expect(frame.locator('#storybook-docs h1').first()).toHaveText(
        entries[id].title.replace('Guide/', ''),
      )
    }
  })
})
