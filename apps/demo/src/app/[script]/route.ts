import { exec } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import * as locales from '@2048/react/locales'

export const dynamic = 'force-static'
export const dynamicParams = false

interface Params {
  script: string
}

/** The custom element's script, and one for each language. */
export function generateStaticParams(): Params[] {
  const endings = ['js', ...Object.keys(locales).map((code) => `${code}.js`)]
  return endings.map((ending) => ({ script: `board-2048.${ending}` }))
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
