import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import { createClient } from './client'
import type { ContestApi } from './types'

/** A player's side of the contest at `url`, for a page of your own design. `Contest2048` is built on it. */
export function useContest(url: string): ContestApi {
  checkUrl(url)
  const client = useMemo(() => createClient(url), [url])
  useEffect(() => client.connect(), [client])
  return useStore(client.store)
}

export function checkUrl(url: string): void {
  if (typeof url === 'string' && url) return
  throw new TypeError('A contest needs the url of its server, such as "/api/2048".')
}
