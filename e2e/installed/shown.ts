import { expect, type Locator, type Page } from '@playwright/test'

/** What a reader would paste: each file's text, by its name. */
export type Files = Record<string, string>

/** The code blocks in a part of the embed page. */
export function filesIn(section: Locator): Promise<Files> {
  return section
    .locator('pre')
    .evaluateAll((blocks) =>
      Object.fromEntries(blocks.map((block) => [block.ariaLabel, block.textContent])),
    )
}

/** Presses every "Show code" of a built Storybook. Returns the files of each story, by its id. */
export async function storyFiles(page: Page, storybook: string): Promise<Record<string, Files>> {
  const index = await (await page.request.get(`${storybook}/index.json`)).json()
  const entries = Object.values<{ id: string; type: string; title: string }>(index.entries)
  const stories: Record<string, Files> = {}

  await page.goto(`${storybook}/iframe.html?viewMode=docs&id=introduction--docs`)
  await page.locator('h1:visible').waitFor()
  for (const docs of entries.filter(({ type }) => type === 'docs')) {
    const own = entries.filter(({ type, title }) => type === 'story' && title === docs.title)
    if (!own.length) continue
    // As the sidebar does, which spares loading Storybook for each page.
    const selection = JSON.stringify({ storyId: docs.id, viewMode: 'docs' })
    await page.evaluate(`__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', ${selection})`)
    for (const { id } of own) {
      const story = page.locator(`#anchor--${id}, #anchor--primary--${id}`)
      const toggle = story.getByRole('switch')
      if (!(await toggle.isChecked())) await toggle.dispatchEvent('click')
      const source = story.locator('pre.prismjs')
      await expect(source, id).toContainText('import')
      stories[id] = { 'Example.tsx': (await source.textContent())! }

      const stylesheet = page.locator(`#anchor--${id} + .stylesheet`)
      if (!(await stylesheet.count())) continue
      const name = (await stylesheet.locator('summary').textContent())!
      stories[id][name] = (await stylesheet.locator('pre.prismjs').textContent())!
    }
  }
  return stories
}
