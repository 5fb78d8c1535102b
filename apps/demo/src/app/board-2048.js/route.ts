import { exec } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'

export const dynamic = 'force-static'

/** The custom element's script. The development server builds it when it is asked for. */
export async function GET(): Promise<Response> {
  if (process.env.NODE_ENV === 'development') {
    await promisify(exec)('npx --no vite build --no-emptyOutDir', { cwd: '../../packages/element' })
  }
  return new Response(await readFile('../../packages/element/dist/board-2048.js', 'utf8'), {
    headers: { 'Content-Type': 'text/javascript; charset=utf-8' },
  })
}
