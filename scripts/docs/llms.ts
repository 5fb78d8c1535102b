// /llms.txt, the index of a project's docs that coding assistants look for (https://llmstxt.org).
import { cpSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { marked } from 'marked'
import { inRoot } from '../root'
import { FOLDERS, pagesIn, readManualPage, type Folder, type ManualPage } from './manual'
import { readPage } from './page'

/** The format lets a reader who is short of room skip the section called Optional. */
const SECTIONS: Record<Folder, string> = {
  guide: 'Guide',
  reference: 'Reference',
  internals: 'Optional',
}

/** A page's first paragraph, on one line. Its links are left out, as they are relative to the page. */
function openingOf({ text }: ManualPage): string {
  const { raw } = marked.lexer(text).find(({ type }) => type === 'paragraph')!
  return raw
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()
}

function entryOf(page: ManualPage): string {
  const [sentence] = openingOf(page).split(/(?<=\.) /)
  return `- [${page.heading}](${page.path}): ${sentence}`
}

/** The page, and the files of the repository that it links to, such as a recipe's source. */
function filesOf({ path }: ManualPage): string[] {
  const linked = readPage(inRoot(path))
    .links.map(({ text }) => text.split('#')[0]!)
    .filter((link) => link && !URL.canParse(link))
  return [path, ...linked.map((link) => posix.join(posix.dirname(path), link))]
}

/** Writes llms.txt into a site's folder, beside copies of the pages that it lists. */
export function writeLlmsText(site: string): void {
  const readme = readManualPage('README.md')
  const lines = [
    `# ${readme.heading}`,
    `> ${openingOf(readme)}`,
    `Start with [the README](${readme.path}).`,
    ...FOLDERS.flatMap((folder) => [
      `## ${SECTIONS[folder]}`,
      pagesIn(folder).map(entryOf).join('\n'),
    ]),
  ]
  writeFileSync(join(site, 'llms.txt'), `${lines.join('\n\n')}\n`)
  for (const path of new Set([readme, ...FOLDERS.flatMap(pagesIn)].flatMap(filesOf))) {
    cpSync(inRoot(path), join(site, path), { recursive: true })
  }
}
