import { useEffect, useReducer, useRef } from 'react'
import { useWindowEvent } from '../site/use-window-event'

/** What the address says beside the game: `?review&move=109`. */
export interface View {
  /** The turns played on the board on show. Absent for the result. */
  at?: number
  review: boolean
}

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const LEAST_GAP_MS = 350

export function readView(): View {
  const query = new URLSearchParams(location.search)
  const move = Number.parseInt(query.get('move') ?? '')
  return { at: move > 0 ? move - 1 : undefined, review: query.has('review') }
}

export function addressOf({ at, review }: View, code: string): string {
  const query = [review && 'review', at !== undefined && `move=${at + 1}`].filter(Boolean).join('&')
  return `${location.origin}${location.pathname}${query && `?${query}`}#${code}`
}

/** Counts the steps through the browser's history. Two entries may differ in their view alone. */
export function useHistorySteps(): number {
  const [steps, count] = useReducer((before: number) => before + 1, 0)
  useWindowEvent('popstate', count)
  return steps
}

/** Keeps the view in the address, so that a reload, Back and a copied address bring it back. */
export function useViewInAddress({ at, review }: View): void {
  const writtenAt = useRef(-Infinity)

  useEffect(() => {
    const address = addressOf({ at, review }, location.hash.slice(1))
    if (address === location.href) return
    const write = (): void => {
      writtenAt.current = performance.now()
      history.replaceState(history.state, '', address)
    }
    const wait = writtenAt.current + LEAST_GAP_MS - performance.now()
    if (wait <= 0) return write()
    const timer = setTimeout(write, wait)
    // A click may be about to leave the page.
    const listening = new AbortController()
    addEventListener('click', write, { capture: true, once: true, signal: listening.signal })
    return () => {
      clearTimeout(timer)
      listening.abort()
    }
  }, [at, review])
}
