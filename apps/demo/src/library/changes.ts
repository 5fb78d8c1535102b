// Tells the pages that show the library, in this tab and every other, that it has changed.
const CHANNEL = '2048-library'

/** A channel hears all the others of its name, in this page too. */
export function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.postMessage(null)
  channel.close()
}

/**
 * Returns what stops the listening. A message would throw a page out of the back/forward cache,
 * so a page does not listen while it is there, and assumes a change when it comes back.
 */
export function onChange(listener: () => void): () => void {
  const listen = (): BroadcastChannel =>
    Object.assign(new BroadcastChannel(CHANNEL), { onmessage: () => listener() })
  let channel = listen()

  function onShow({ persisted }: PageTransitionEvent): void {
    if (!persisted) return
    channel = listen()
    listener()
  }

  const onHide = (): void => channel.close()
  addEventListener('pagehide', onHide)
  addEventListener('pageshow', onShow)
  return () => {
    removeEventListener('pagehide', onHide)
    removeEventListener('pageshow', onShow)
    channel.close()
  }
}
