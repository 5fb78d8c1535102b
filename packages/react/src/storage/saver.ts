import type { Game } from '@2048/core'
import { listen } from '../listen'
import type { GameStore } from '../store/game-store'
import type { Session } from '../store/session'
import type { PlayError } from '../types'
import { openEntry } from './entry'
import { packSession, readBest, readSession, wrap } from './envelope'
import { BEST, GAME, makeRoom } from './slots'

const WRITE_DELAY_MS = 250
/** The browser's `storage` event skips the page that wrote, which may hold a second board. */
const WRITTEN = 'g2048:written'

/**
 * Restores a slot into the store. The function that it returns keeps the two in step until the
 * function that *it* returns is called.
 */
export function openSaver(store: GameStore, storageKey: string, slot: string): () => () => void {
  const { options, game: controlled } = store.props
  let timer: ReturnType<typeof setTimeout> | undefined
  let failing = false
  /** The session that needs no writing, because it was just read or written. */
  let stored: Session | undefined
  let roomMade = false

  function report(code: PlayError['code'], what: string, cause: unknown): void {
    const error = new Error(`${what} ${(cause as Error).message}`, { cause })
    store.props.onError?.(Object.assign(error, { code }))
  }

  function unreadable(cause: unknown): void {
    // It stays in its place until the player moves.
    stored ??= store.getState().session
    report('unreadable-save', 'A save could not be opened, and is kept aside.', cause)
  }

  function guarded(work: () => void): void {
    try {
      work()
    } catch (cause) {
      if (failing) return
      failing = true
      report('storage-failed', 'The game is not being saved.', cause)
    }
  }

  /** The host's seed or start grid is never answered with a loaded game from another. */
  const belongs = ({ options: { seed, startGrid } }: Game): boolean =>
    seed === String(options.seed ?? seed) &&
    String(startGrid) === String(options.startGrid ?? startGrid)

  const gameEntry = openEntry(slot + GAME, readSession, unreadable)
  const bestEntry = openEntry(slot + BEST, readBest, unreadable)

  /** Takes in what others wrote, and says whether that replaced the game. */
  function pull(bestSoFar: number = store.getState().view.best): boolean {
    const record = bestEntry.readChange()
    const read = controlled ? undefined : gameEntry.readChange()
    const saved = read && belongs(read.game) ? read : undefined
    if (!record && !saved) return false
    let { session } = store.getState()
    if (record?.unranked === session.game.options.seed) session = { ...session, ranked: false }
    if (saved) stored = saved
    store.restore(saved ?? session, Math.max(bestSoFar, record?.best ?? 0))
    return !!saved
  }

  function follow(): void {
    if (pull()) store.props.onGameChange?.(store.getState().view.game, { type: 'load' })
  }

  function flush(): void {
    if (!timer) return
    clearTimeout(timer)
    timer = undefined
    guarded(() => {
      // If another tab wrote meanwhile, this tab's move was made on a stale board: the other wins.
      follow()
      const { session, view } = store.getState()
      if (!roomMade) makeRoom(storageKey, slot)
      roomMade = true
      const unranked = controlled && !session.ranked ? session.game.options.seed : undefined
      bestEntry.write(wrap({ best: view.best, playedAt: Date.now(), unranked }))
      if (!controlled && session !== stored && belongs(session.game)) {
        gameEntry.write(wrap(packSession(session)))
      }
      stored = session
      failing = false
      dispatchEvent(new Event(WRITTEN))
    })
  }

  function schedule(): void {
    if (store.getState().session !== stored) timer ??= setTimeout(flush, WRITE_DELAY_MS)
  }

  guarded(() => pull(0))

  return () => {
    // A first deal is saved too, so that a reload shows the same board.
    if (!controlled) schedule()
    const unsubscribe = store.subscribe((now, before) => {
      if (now.session !== before.session) schedule()
    })
    // A page that slept in the back-forward cache missed its storage events.
    const events = ['storage', WRITTEN, 'pageshow', 'pagehide', 'visibilitychange']
    const sync = ({ type }: Event): void => {
      if (type === 'pagehide' || type === 'visibilitychange') flush()
      guarded(follow)
    }
    const stop = listen(window, events, sync, { capture: true })
    return () => {
      stop()
      unsubscribe()
      flush()
    }
  }
}
