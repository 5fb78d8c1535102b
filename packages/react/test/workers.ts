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
      reply = (fields) => {
        const [{ id }] = this.postMessage.mock.lastCall
        return act(async () => this.onmessage({ data: { id, ...fields } }))
      }
      answer = (answer) => this.reply({ answer })
    },
  )
  return workers
}
