// Turns Next's export into the site: adds Storybook, llms.txt, and a service worker for offline play.
import { copyFileSync, cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs'
import { generateSW } from 'workbox-build'
import { writeLlmsText } from '../../../scripts/docs/llms'

// Workbox answers `/lab` from `lab.html`, so a typed address without its slash opens offline too.
for (const name of readdirSync('out')) {
  if (existsSync(`src/app/${name}/page.tsx`))
    copyFileSync(`out/${name}/index.html`, `out/${name}.html`)
}

// A static host may answer 404.html with a 404 status, which would fail the whole install.
copyFileSync('out/404.html', 'out/no-such-page.html')

// GitHub Pages would otherwise leave out `_next`, as it does every name with a leading underscore.
writeFileSync('out/.nojekyll', '')

const { count, size, warnings } = await generateSW({
  globDirectory: 'out',
  globPatterns: ['**/*.{html,js,css,svg,png,webmanifest}'],
  // Of the elements' scripts, only board-2048.js is needed offline: a made game's file holds it.
  globIgnores: [
    '404*',
    '404/**',
    '_not-found/**',
    'storybook/**',
    'board-2048.*.js',
    'contest-2048.js',
  ],
  swDest: 'out/sw.js',
  cacheId: '2048',
  importScripts: ['sw-releases.js'],
  // These get only the requests that this release has no file for.
  runtimeCaching: [
    {
      urlPattern: /\/_next\/static\//,
      handler: async ({ request }) =>
        (await caches.match(request, { ignoreSearch: true })) ?? fetch(request),
    },
    {
      urlPattern: ({ request }) => request.mode === 'navigate',
      handler: 'NetworkOnly',
      options: { precacheFallback: { fallbackURL: 'no-such-page.html' } },
    },
  ],
  // No file here depends on its query, so a link with one still opens offline.
  ignoreURLParametersMatching: [/./],
  // A new release takes over at once, not when the visitor has closed every tab.
  skipWaiting: true,
  clientsClaim: true,
  // It would delete the caches of any Workbox app under our path. sw-releases.js prunes our own.
  cleanupOutdatedCaches: false,
  inlineWorkboxRuntime: true,
  sourcemap: false,
})
if (warnings.length) throw new Error(warnings.join('\n'))
console.log(`The service worker keeps ${count} files, ${Math.round(size / 1000)} kB.`)

cpSync('../../storybook-static', 'out/storybook', { recursive: true })
writeLlmsText('out')
