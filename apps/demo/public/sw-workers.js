// Part of the service worker. Next starts a Web Worker with its parameters in the address, but a
// worker takes its address from a cached response, which has none. A copy of the response has no
// address of its own, so the worker keeps the one that it was asked for by.
self.addEventListener('fetch', (event) => {
  if (event.request.destination !== 'worker') return
  event.respondWith(
    caches
      .match(event.request, { ignoreSearch: true })
      .then((cached) => cached ?? fetch(event.request))
      .then((response) => new Response(response.body, response)),
  )
})
