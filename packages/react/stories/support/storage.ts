/** Removes one `storageKey`'s saves. The demo site shares this storage, so the rest must stay. */
export function forgetSaves(storageKey: string): void {
  for (const key of Object.keys(localStorage)) {
    if (key.includes(storageKey)) localStorage.removeItem(key)
  }
}

/** Makes the storage full for one `storageKey`, and returns what mends it. */
export function refuseSaves(storageKey: string): () => void {
  // Not a spy: on a docs page, the next story to render would restore it.
  const { setItem } = Storage.prototype
  Storage.prototype.setItem = function (key, value) {
    if (key.includes(storageKey)) throw new DOMException('It is full.', 'QuotaExceededError')
    setItem.call(this, key, value)
  }
  return () => {
    Storage.prototype.setItem = setItem
  }
}
