import { useEffect, useMemo, type RefObject } from 'react'
import { useStore } from 'zustand'
import { createClient, type ContestClient } from './client'
import { checkUrl } from './server'
import type { ContestApi } from './types'

/** The window that shows an element. Through a portal, it is not the one that runs this script. */
export const windowOf = (ref?: RefObject<Element | null>): Window =>
  ref?.current?.ownerDocument.defaultView ?? window

/** A client that is connected while its component is in the page. `rows` are those of its leaderboard. */
export function useClient(
  url: string,
  rows: number,
  ref?: RefObject<Element | null>,
): ContestClient {
  checkUrl(url)
  const client = useMemo(() => createClient(url, rows), [url, rows])
  useEffect(() => client.connect(windowOf(ref)), [client, ref])
  return client
}

/**
 * A player's side of the contest at `url`, for a page of your own design. `Contest2048` is built on
 * it. If you render through a portal into another window, give it a `ref` to an element there.
 */
export function useContest(url: string, ref?: RefObject<Element | null>): ContestApi {
  return useStore(useClient(url, 0, ref).store, ({ api }) => api)
}
