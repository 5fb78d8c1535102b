import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'

/** Like the browser's, its keys are its own properties. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null
  }
  setItem(key, value) {
    this[key] = value
  }
  removeItem(key) {
    delete this[key]
  }
}

/** One more page of the same browser: the site's modules afresh, on the same storage. */
export async function openTab() {
  vi.resetModules()
  const modules = await Promise.all([
    import('../src/games/bests'),
    import('../src/games/journal'),
    import('../src/library/library'),
    import('../src/library/import'),
    import('../src/library/file'),
  ])
  const tab = Object.assign({}, ...modules)
  return { ...tab, games: () => tab.catchUp().then(tab.allGames) }
}

/** The first page of a browser that has nothing but `entries` in its localStorage. */
export function openBrowser(entries = {}) {
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('localStorage', Object.assign(new Storage(), entries))
  vi.stubGlobal('window', globalThis)
  return openTab()
}
