// Storybook indexes only files that exist, so each page of docs/ gets a small MDX file that shows it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { storyNameFromExport, toId } from 'storybook/internal/csf'
import { FOLDERS, pagesIn, readManualPage, type ManualPage } from '../scripts/docs/manual.ts'
import { inRoot } from '../scripts/root.ts'
import { LIVE_STORY } from './live-story.ts'

const SECTIONS = { guide: 'Guide', reference: 'Look-up', internals: 'Internals' }
const STORIES = 'packages/react/stories'

interface Page extends ManualPage {
  title: string
}

function readPages(): Page[] {
  const docs = FOLDERS.flatMap((folder) =>
    pagesIn(folder).map((page) => ({
      ...page,
      title: `${SECTIONS[folder]}/${page.heading.replace(/[`/]/g, '')}`,
    })),
  )
  return [{ ...readManualPage('README.md'), title: 'README' }, ...docs]
}

type Example = [path: string, address: string]

/** For each file that a story shows as its source, the address of that story. */
function findExamples(): Example[] {
  const files = readdirSync(inRoot(STORIES), { recursive: true, encoding: 'utf8' })
  return files
    .filter((file) => file.endsWith('.stories.tsx'))
    .flatMap((file) => {
      const text = readFileSync(inRoot(STORIES, file), 'utf8')
      const title = /\btitle: '(.+?)'/.exec(text)![1]!
      const stories = text.split('\nexport const ').slice(1)
      const folder = posix.dirname(posix.join(STORIES, file.replaceAll('\\', '/')))
      return [...text.matchAll(/^import (\w+) from '(.+)\?raw'/gm)].flatMap<Example>(
        ([, source, path]) => {
          const name = stories.find((story) => story.includes(source!))?.split(/\W/)[0]
          if (!name) return []
          return [[posix.join(folder, path!), `/story/${toId(title, storyNameFromExport(name))}`]]
        },
      )
    })
}

function mdxOf({ path, title, text }: Page): string {
  const stories = Array.from(text.matchAll(LIVE_STORY), ([, story]) => story!.split(' '))
  return [
    "import { Meta } from '@storybook/addon-docs/blocks'",
    "import { ManualPage } from '../ManualPage.tsx'",
    "import addresses from './addresses.json'",
    `import text from '../../${path}?raw'`,
    ...stories.map(
      ([file, name], index) =>
        `import { ${name} as story${index} } from '../../${STORIES}/${file}.stories.tsx'`,
    ),
    '',
    `<Meta title=${JSON.stringify(title)} />`,
    '',
    `<ManualPage path="${path}" text={text} addresses={addresses} stories={[${stories.map((_, index) => `story${index}`)}]} />`,
  ].join('\n')
}

/** Writes the MDX files, which git ignores, and returns the pattern that finds them. */
export function writeManual(): string {
  const folder = inRoot('.storybook/manual')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  const pages = readPages()
  const idOf = ({ title }: Page): string => toId(title, 'docs')
  const addresses = [...findExamples(), ...pages.map((page) => [page.path, `/docs/${idOf(page)}`])]
  writeFileSync(`${folder}/addresses.json`, JSON.stringify(Object.fromEntries(addresses)))
  for (const page of pages) writeFileSync(`${folder}/${idOf(page)}.mdx`, mdxOf(page))
  return './manual/*.mdx'
}
