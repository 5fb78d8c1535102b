import { Board2048, useGame2048, type GameStorage } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

// A stand-in for your server: it answers late, and not at all while it is down.
function createServer() {
  const saves = new Map<string, string>()
  let isDown = false
  async function reach() {
    await new Promise((resolve) => setTimeout(resolve, 200 + Math.random() * 400))
    if (isDown) throw new Error('503 Service Unavailable')
  }
  return {
    setDown: (down: boolean) => (isDown = down),
    async get(key: string) {
      await reach()
      return saves.get(key) ?? null
    },
    /** With `previous`, it stores the text only over that one. */
    async put(key: string, text: string, previous?: string | null) {
      await reach()
      if (previous !== undefined && previous !== (saves.get(key) ?? null)) return false
      saves.set(key, text)
      return true
    },
  }
}

const STATUS = { off: 'Loading…', saving: 'Saving…', saved: 'Saved.', failed: 'Not saved yet.' }

function SaveStatus() {
  return <p>{STATUS[useGame2048((state) => state.saveStatus)]}</p>
}

export function Account() {
  const [server] = useState(createServer)
  const [account, setAccount] = useState('A')

  // With `fetch`, give `null` for a 404 and throw for any other failure.
  const storage: GameStorage = {
    getItem: server.get,
    setItem: server.put,
    replaceItem: server.put,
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
