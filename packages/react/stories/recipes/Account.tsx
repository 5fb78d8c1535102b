import { Board2048, useGame2048, type GameStorage } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

// A stand-in for your server: it answers late, and not at all while it is down.
function createServer() {
  const saves = new Map<string, string>()
  let isDown = false
  return {
    setDown: (down: boolean) => (isDown = down),
    async request(method: 'GET' | 'PUT' | 'DELETE', key: string, body = '') {
      await new Promise((resolve) => setTimeout(resolve, 200 + Math.random() * 400))
      if (isDown) throw new Error('503 Service Unavailable')
      if (method === 'PUT') saves.set(key, body)
      if (method === 'DELETE') saves.delete(key)
      return saves.get(key) ?? null
    },
  }
}

const STATUS = {
  off: 'Loading…',
  saving: 'Saving…',
  saved: 'Saved.',
  failed: 'Not saved. Play on: the next move tries again.',
}
const NOT_LOADED = 'Your saved game could not be loaded. If you play on, Restore will offer it.'

function SaveStatus() {
  const status = useGame2048((state) => state.saveStatus)
  // A failure straight after loading is a failure to load.
  const [hasLoaded, setHasLoaded] = useState(false)
  if (status !== 'failed' && hasLoaded !== (status !== 'off')) setHasLoaded(!hasLoaded)
  return <p>{status === 'failed' && !hasLoaded ? NOT_LOADED : STATUS[status]}</p>
}

export function Account() {
  const [server] = useState(createServer)
  const [account, setAccount] = useState('A')

  // With `fetch`, give `null` for a 404 and throw for any other failure.
  const storage: GameStorage = {
    getItem: (key) => server.request('GET', key),
    setItem: (key, value) => server.request('PUT', key, value),
    removeItem: (key) => server.request('DELETE', key),
  }

  return (
    <Board2048 storage={storage} storageKey={`account-${account}`}>
      <button type="button" onClick={() => setAccount(account === 'A' ? 'B' : 'A')}>
        Account {account}: switch
      </button>
      <label style={{ display: 'flex', alignItems: 'center' }}>
        <input type="checkbox" onChange={(event) => server.setDown(event.target.checked)} />
        The server is down
      </label>
      <SaveStatus />
    </Board2048>
  )
}
