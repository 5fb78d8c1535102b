import { Board2048, type GameStorage } from '@2048/react'
import '@2048/react/styles.css'

// Methods, not `sessionStorage` itself, which a server that renders this file does not have.
const perTab: GameStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, value) => sessionStorage.setItem(key, value),
}

export function PerTab() {
  return <Board2048 storageKey="tab-example" storage={perTab} />
}
