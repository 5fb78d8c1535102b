import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'
import { Storage } from './browser'

export const fixture = (name) => readFileSync(`apps/demo/test/${name}`, 'utf8')

export function newBrowser() {
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('localStorage', new Storage())
  vi.stubGlobal('window', globalThis)
}

/**
 * One more page of the maker, on the same storage. It hears of other tabs only by `sync`. Its reads
 * and writes fail while `fails` says so, and it reads a picture when `finishPicture` is called.
 */
export async function openMaker() {
  const fails = { reads: false, writes: false }
  const pictures = []
  const refuse = () => Promise.reject(new Error('The storage failed.'))
  vi.resetModules()
  vi.doMock('../src/site/database', async (original) => {
    const { database } = await original()
    return {
      database(...options) {
        const { read, transact } = database(...options)
        return {
          read: (work) => (fails.reads ? refuse() : read(work)),
          transact: (work) => (fails.writes ? refuse() : transact(work)),
          announceChange() {},
        }
      },
    }
  })
  vi.doMock('../src/make/pictures', () => ({
    pictureOf: ({ name }) =>
      new Promise((resolve) => pictures.push(() => resolve({ image: imageOf(name) }))),
  }))
  const kept = await import('../src/made/kept-games')
  const { editorOf } = await import('../src/make/editor')
  const turn = () => new Promise(setImmediate)
  return {
    ...kept,
    ...(await import('../src/make/open-file')),
    fails,
    edit: (game) => editorOf(game).getState(),
    names: ({ id }) => kept.keptGame(id).game.faces.map(({ name }) => name),
    async finishPicture() {
      await turn()
      pictures.shift()()
      await turn()
    },
  }
}

export const imageOf = (name) => `data:image/png;base64,${btoa(name)}`
