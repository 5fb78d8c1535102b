import { readFileSync } from 'node:fs'
import { html } from 'hono/html'

const API = '/api/2048'

export const LOCALES: readonly string[] = ['en']

/** Its addresses are relative, so that a proxy may serve it from a folder. */
const pageOf = (title: string): string =>
  String(
    html`<!doctype html>
      <html lang="en">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <style>
          body {
            max-width: 500px;
            margin: 0 auto;
            padding: 12px 16px 32px;
            background: light-dark(#fff, #10121d);
            color: light-dark(#1d2236, #f0f2fa);
            font-family: system-ui, sans-serif;
          }
          h1 {
            margin: 8px 0 16px;
            font-size: 1.6rem;
            overflow-wrap: anywhere;
          }
        </style>
        <script src="contest-2048.js" defer></script>
        <main>
          <h1>${title}</h1>
          <contest-2048 url=".${API}"></contest-2048>
        </main>
      </html>`,
  )

/** The page or script at a path, if there is one. */
export function pageFor(
  path: string,
  { title }: { title: string; locale: string | undefined; address: string | undefined },
): Response | undefined {
  const as = (type: string): ResponseInit => ({ headers: { 'content-type': type } })
  if (path === '/') return new Response(pageOf(title), as('text/html; charset=utf-8'))
  if (path !== '/contest-2048.js') return
  // The build puts the element's script beside this file.
  const script = readFileSync(new URL('contest-2048.js', import.meta.url), 'utf8')
  return new Response(script, as('text/javascript'))
}
