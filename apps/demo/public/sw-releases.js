// Part of the service worker. Workbox drops a release's files when the next takes over, but a page
// that is still open may yet ask for one of its chunks. They are copied aside first.
const EARLIER = '2048-earlier-'
const MOST_RELEASES = 3

async function keepChunks() {
  const names = await caches.keys()
  const ours = (name) => name.endsWith(self.registration.scope)
  const precache = names.find((name) => ours(name) && name.startsWith('2048-precache'))
  if (!precache || !self.registration.active) return

  const from = await caches.open(precache)
  const to = await caches.open(`${EARLIER}${Date.now()}-${self.registration.scope}`)
  for (const request of await from.keys()) {
    const [address] = request.url.split('?')
    if (address.includes('/_next/static/')) await to.put(address, await from.match(request))
  }
  const earlier = names.filter((name) => ours(name) && name.startsWith(EARLIER))
  for (const name of earlier.slice(0, 1 - MOST_RELEASES)) await caches.delete(name)
}

// A disk too full for the copies must not keep the new release out.
self.addEventListener('install', (event) => event.waitUntil(keepChunks().catch(() => {})))
