import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const { compilerOptions } = JSON.parse(
  readFileSync(new URL('../tsconfig.json', import.meta.url), 'utf8'),
) as { compilerOptions: { paths: Record<string, [string]> } }

/** Vite aliases from each public entry to its source, so that an edit shows without a build. */
export const sourceAliases: { find: RegExp; replacement: string }[] = Object.entries(
  compilerOptions.paths,
).map(([entry, [source]]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(new URL(`../${source}`, import.meta.url)),
}))
