// The pages of the manual, which Storybook shows and /llms.txt lists.
import { readdirSync, readFileSync } from 'node:fs'
import { inRoot } from '../root.ts'

export const FOLDERS = ['guide', 'reference', 'internals'] as const
export type Folder = (typeof FOLDERS)[number]

export interface ManualPage {
  /** From the repository's root. */
  path: string
  heading: string
  text: string
}

export function readManualPage(path: string): ManualPage {
  const text = readFileSync(inRoot(path), 'utf8')
  return { path, heading: /^# (.*)/.exec(text)![1]!, text }
}

export function pagesIn(folder: Folder): ManualPage[] {
  return readdirSync(inRoot('docs', folder)).map((name) => readManualPage(`docs/${folder}/${name}`))
}
