import { act } from '@testing-library/react'
import { vi } from 'vitest'

/** Workers that answer only when told to, and then their latest request. */
export function stubWorkers() {
  const workers = []
  vi.stubGlobal(
    'Worker',
    class {
      postMessage = vi.fn()
      terminate = vi.fn()
      constructor() {
        workers.push(this)
      }
      /** How many questions it got, besides the one that warms it up. */
      get asked() {
        return this.postMessage.mock.calls.filter(([{ id }]) => id).length
      }
      reply = (fields) => {
        const [{ id }] = this.postMessage.mock.lastCall
        return act(async () => this.onmessage({ data: { id, ...fields } }))
      }
      answer = (answer) => this.reply({ answer })
    },
  )
  return workers
}
