const CHANNEL = '2048-library'

/** Tells this page and every other tab. A channel hears all the others of its name. */
export function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.postMessage(null)
  channel.close()
}

/** Returns what stops the listening. */
export function onChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL)
  channel.onmessage = listener
  return () => channel.close()
}
