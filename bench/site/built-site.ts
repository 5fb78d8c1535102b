import { existsSync } from 'node:fs'
import { inRoot } from '../../scripts/root'

/** The folder of the exported site. */
export function builtSite(): string {
  const folder = inRoot('apps/demo/out')
  if (existsSync(`${folder}/index.html`)) return folder
  throw new Error('This benchmark measures the built site. Run `npm run build` first.')
}
