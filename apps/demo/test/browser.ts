import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'

/** Like the browser's, its keys are its own properties. */
export class Storage {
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

/** Stands in for a worker whose script has run, with `scope` as its `self`. */
const workerOf = (scope) =>
  class {
    postMessage(data) {
      vi.stubGlobal('postMessage', (message) => this.onmessage({ data: message }))
      scope.onmessage({ data })
    }
    terminate() {}
  }

/** One more page of the same browser: the site's modules afresh, on the same storage. */
export async function openTab() {
  vi.resetModules()
  const scope = {}
  vi.stubGlobal('self', scope)
  const modules = await Promise.all([
    import('../src/games/bests'),
    import('../src/games/counting'),
    import('../src/games/journal'),
    import('../src/library/library'),
    import('../src/library/challenges'),
    import('../src/games/challenge-link'),
    import('../src/library/import'),
    import('../src/library/import-worker'),
    import('../src/library/file'),
  ])
  const tab = Object.assign({}, ...modules)
  const games = () => tab.catchUp().then(tab.allGames)
  const challenges = () => tab.catchUp().then(tab.allChallenges)
  return {
    ...tab,
    games,
    challenges,
    /** The text of the file that Export writes. */
    exported: async () =>
      tab.writeFile({
        games: await games(),
        challenges: await challenges(),
        bests: tab.bests.get(),
      }),
    /** Imports text or bytes. */
    take(content) {
      vi.stubGlobal('Worker', workerOf(scope))
      return tab.importFile(content.size ? content : new Blob([content]), () => {})
    },
  }
}

/** The first page of a browser that has nothing but `entries` in its localStorage. */
export function openBrowser(entries = {}) {
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('localStorage', Object.assign(new Storage(), entries))
  vi.stubGlobal('window', globalThis)
  return openTab()
}
