/** Adds one listener for several events, and returns what removes it. */
export function listen<E extends Event>(
  target: EventTarget,
  types: string[],
  listener: (event: E) => unknown,
  options?: AddEventListenerOptions,
): () => void {
  const heard = listener as EventListener
  for (const type of types) target.addEventListener(type, heard, options)
  return () => {
    for (const type of types) target.removeEventListener(type, heard, options)
  }
}
