// Storybook indexes only files that exist, so each page of docs/ gets a small MDX file that shows it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { toId } from 'storybook/internal/csf'
import { inRoot } from '../scripts/root.ts'
import { LIVE_STORY } from './live-story.ts'

const SECTIONS = { guide: 'Guide', reference: 'Look-up', internals: 'Internals' }

interface Page {
  /** From `docs/`. */
  path: string
  title: string
  text: string
}

function readPages(): Page[] {
  return Object.entries(SECTIONS).flatMap(([folder, section]) =>
    readdirSync(inRoot('docs', folder)).map((name) => {
      const text = readFileSync(inRoot('docs', folder, name), 'utf8')
      const heading = /^# (.*)/.exec(text)![1]!.replace(/[`/]/g, '')
      return { path: `${folder}/${name}`, title: `${section}/${heading}`, text }
    }),
  )
}

function mdxOf({ path, title, text }: Page): string {
  const stories = Array.from(text.matchAll(LIVE_STORY), ([, story]) => story!.split(' '))
  return [
    "import { Meta } from '@storybook/addon-docs/blocks'",
    "import { ManualPage } from '../ManualPage.tsx'",
    "import ids from './ids.json'",
    `import text from '../../docs/${path}?raw'`,
    ...stories.map(
      ([file, name], index) =>
        `import { ${name} as story${index} } from '../../packages/react/stories/${file}.stories.tsx'`,
    ),
    '',
    `<Meta title=${JSON.stringify(title)} />`,
    '',
    `<ManualPage path="${path}" text={text} ids={ids} stories={[${stories.map((_, index) => `story${index}`)}]} />`,
  ].join('\n')
}

/** Writes the MDX files, which git ignores, and returns the pattern that finds them. */
export function writeManual(): string {
  const folder = inRoot('.storybook/manual')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  const pages = readPages()
  const ids = Object.fromEntries(pages.map(({ path, title }) => [path, toId(title, 'docs')]))
  writeFileSync(`${folder}/ids.json`, JSON.stringify(ids))
  for (const page of pages) writeFileSync(`${folder}/${ids[page.path]}.mdx`, mdxOf(page))
  return './manual/*.mdx'
}
