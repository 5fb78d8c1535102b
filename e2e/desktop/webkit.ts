import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Opens WebKitGTK, the engine of Safari, on a desktop. Playwright cannot drive it; WebDriver can. */
export async function openWebKit({ start }) {
  const port = await freePort()
  await start('WebKitWebDriver', `--port=${port}`)

  async function call(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`
    const response = await fetch(url, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebDriver refused ${path}: ${value.error}. ${value.message}`)
    return value
  }

  await expect(() => call('GET', '/status')).toPass()
  const { sessionId } = await call('POST', '/session', { capabilities: {} })
  const post = (path, body) => call('POST', `/session/${sessionId}/${path}`, body)
  const evaluate = (script, ...args) =>
    post('execute/sync', { script: `return (${script})(...arguments)`, args })
  const find = (name) => post('element', { using: 'css selector', value: `[data-2048="${name}"]` })
  await post('timeouts', { implicit: 15_000 })

  return {
    evaluate,
    find,
    goto: (url) => post('url', { url }),
    type(text) {
      const actions = [...text].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      )
      return post('actions', { actions: [{ type: 'key', id: 'keys', actions }] })
    },
    /** Presses the mouse on the middle of a part, and releases it `x` pixels to the right. */
    async press(name, x = 0) {
      const origin = await find(name)
      const actions = [
        { type: 'pointerMove', origin, x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', origin, x, y: 0 },
        { type: 'pointerUp', button: 0 },
      ]
      return post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
    },
    close: () => call('DELETE', `/session/${sessionId}`),
  }
}
