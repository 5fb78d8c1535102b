import * as locales from '@2048/react/locales'
import { exec } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'

export const dynamic = 'force-static'
export const dynamicParams = false

interface Params {
  script: string
}

/** The scripts of the custom elements, and one for each language. */
export function generateStaticParams(): Params[] {
  const languages = Object.keys(locales).map((code) => `board-2048.${code}.js`)
  return ['board-2048.js', 'contest-2048.js', ...languages].map((script) => ({ script }))
}

/** The development server builds a script when it is asked for. */
export async function GET(_: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  if (process.env.NODE_ENV === 'development') {
    await promisify(exec)('npx --no vite build --no-emptyOutDir', { cwd: '../../packages/element' })
  }
  const { script } = await params
  return new Response(await readFile(`../../packages/element/dist/${script}`, 'utf8'), {
    headers: { 'Content-Type': 'text/javascript; charset=utf-8' },
  })
}
