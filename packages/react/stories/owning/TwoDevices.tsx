import { Board2048, type GameStorage } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

/** An account that two devices reach, the first of them through a network that can be cut. */
function createAccount() {
  const saves = new Map<string, string>()
  let isCut = false
  const deviceWith = (reach: () => void): GameStorage => ({
    getItem(key) {
      reach()
      return saves.get(key)
    },
    setItem(key, text) {
      reach()
      saves.set(key, text)
    },
  })
  return {
    laptop: deviceWith(() => {
      if (isCut) throw new Error('There is no network.')
    }),
    phone: deviceWith(() => {}),
    setCut(cut: boolean) {
      isCut = cut
      if (!cut) dispatchEvent(new Event('online'))
    },
  }
}

export function TwoDevices() {
  const [account] = useState(createAccount)
  const columns = 'repeat(auto-fit, minmax(min(280px, 100%), 1fr))'
  return (
    <div style={{ display: 'grid', gridTemplateColumns: columns, alignItems: 'start', gap: 24 }}>
      <Board2048 seed="devices" storageKey="devices-example" storage={account.laptop}>
        <label>
          <input type="checkbox" onChange={(event) => account.setCut(event.target.checked)} /> This
          device is offline
        </label>
      </Board2048>
      <Board2048 seed="devices" storageKey="devices-example" storage={account.phone} />
    </div>
  )
}
