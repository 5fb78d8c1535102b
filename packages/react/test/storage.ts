import { act } from '@testing-library/react'
import { vi } from 'vitest'

/** Lets fake time pass, and the promises that wait for it settle. */
export const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms))

/** The entry of a storage whose key ends so, parsed. */
export function entry(end, data = localStorage) {
  const key = Object.keys(data).find((one) => one.endsWith(end))
  return key && JSON.parse(data[key])
}

/** Makes every write to `localStorage` fail, until the result is called. */
export function fillStorage() {
  const spy = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full.', 'QuotaExceededError')
  })
  return () => spy.mockRestore()
}

/** Stands for another tab's write, which reaches this one as an event. */
export function writeElsewhere(entries) {
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text)
  act(() => void dispatchEvent(new StorageEvent('storage')))
}

export function setHidden(hidden) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(hidden ? 'hidden' : 'visible')
  act(() => void document.dispatchEvent(new Event('visibilitychange', { bubbles: true })))
}

/**
 * An account on a server. `delay(method)` is how long a call takes: `Infinity` never answers.
 * `fault(method)` may throw, which rejects the call.
 */
export function server({ data = {}, delay = () => 100, fault = () => {} } = {}) {
  const account = { data, delay, fault, calls: [], overlaps: 0 }
  const writing = new Set()
  async function call(method, key, work) {
    account.calls.push([method, key.split(':').at(-1)])
    const ms = account.delay(method)
    await new Promise((resolve) => ms < Infinity && setTimeout(resolve, ms))
    account.fault(method)
    return work()
  }
  account.adapter = () => ({
    getItem: (key) => call('get', key, () => data[key] ?? null),
    removeItem: (key) => call('remove', key, () => delete data[key]),
    async setItem(key, text) {
      if (writing.has(key)) account.overlaps++
      writing.add(key)
      await call('set', key, () => (data[key] = text)).finally(() => writing.delete(key))
    },
  })
  return account
}
