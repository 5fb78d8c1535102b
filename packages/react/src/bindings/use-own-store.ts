import { useReducer, useRef, useState } from 'react'
import { openSaver } from '../storage/saver'
import { slotName } from '../storage/slots'
import { identify, optionsOf } from '../store/dealing'
import { createGameStore, type GameStore, type StoreProps } from '../store/game-store'
import { useBeforePaint } from '../use-before-paint'

interface Opened {
  rules: string
  storageKey?: string
  /** The last key that was given. */
  owner?: string
  watch?: () => () => void
}

/** Makes the store of one `Game2048`, and keeps it in step with the props and with storage. */
export function useOwnStore(props: StoreProps): GameStore {
  const { game, storageKey } = props
  // First, because it is also where a bad option or game is refused.
  const identity = identify(optionsOf(props))
  const rules = JSON.stringify([game === undefined, game === null, identity])

  const [, requestCommit] = useReducer((count: number) => count + 1, 0)
  const [store] = useState(() => createGameStore(props, requestCommit))
  const opened = useRef<Opened>(undefined)

  useBeforePaint(() => {
    const last = opened.current
    const switched = last?.rules !== rules || last.storageKey !== storageKey
    // Turning saving on or off keeps the game. Another key is another player's.
    const owner = storageKey ?? last?.owner
    const fresh = last?.rules !== rules || owner !== (last.owner ?? owner)
    const before = store.getState().view.game
    store.commit(props, fresh)
    if (!switched) return
    // The parts subscribe in passive effects. Another render runs those now, before the first paint.
    if (!last) requestCommit()

    const dealt = store.getState().view.game
    const saves = storageKey !== undefined && game !== null
    const watch = saves ? openSaver(store, storageKey, slotName(storageKey, identity)) : undefined
    opened.current = { rules, storageKey, owner, watch }
    const shown = store.getState().view.game
    if (last && game === undefined && shown !== before) {
      props.onGameChange?.(shown, { type: shown === dealt ? 'restart' : 'load' })
    }
  })
  // Apart from opening, so that StrictMode's second run neither deals nor reports again.
  useBeforePaint(() => opened.current!.watch?.(), [rules, storageKey])

  return store
}
