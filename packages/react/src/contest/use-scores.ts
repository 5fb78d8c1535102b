import { useEffect, useState } from 'react'
import { ask } from './server'
import type { ContestInfo } from './types'

const PAGE = 10
const MOST_AT_ONCE = 100
const REFRESH_MS = 10_000
const RETRY_MS = 3000

export interface Row {
  rank: number
  name: string
  score: number
  /** Absent from the player's own row while it is beyond the list. */
  topTile?: number
}

interface Scores {
  rows: Row[]
  hasMore: boolean
  info: ContestInfo
}

/** The first `count` rows, with the player's own standing at the same moment. */
async function readScores(url: string, count: number): Promise<Scores | undefined> {
  const asked = ask<ContestInfo>(url, '')
  const rows: Row[] = []
  let after: string | null = ''
  while (after !== null && rows.length < count) {
    const limit = Math.min(count - rows.length, MOST_AT_ONCE)
    const query: string = `/scores?limit=${limit}${after && `&after=${after}`}`
    const { value } = await ask<{ scores: Row[]; next: string | null }>(url, query)
    if (!value) return
    rows.push(...value.scores)
    after = value.next
  }
  const { value: info } = await asked
  return info && { rows, hasMore: after !== null, info }
}

/**
 * A contest's leaderboard, read again every few seconds and whenever `after` changes. All of it is
 * read each time, since a player who has risen would be missed by the next page alone.
 */
export function useScores(
  url: string,
  after?: unknown,
): { scores?: Scores; failed: boolean; showMore(): void } {
  const [count, setCount] = useState(PAGE)
  const [read, setRead] = useState<{ scores?: Scores; failed: boolean }>({ failed: false })

  useEffect(() => {
    let isWanted = true
    let timer: ReturnType<typeof setTimeout> | undefined
    async function refresh(): Promise<void> {
      const scores = await readScores(url, count)
      if (!isWanted) return
      setRead((last) => ({ scores: scores ?? last.scores, failed: !scores }))
      refreshIn(scores ? REFRESH_MS : RETRY_MS)
    }
    function refreshIn(delay: number): void {
      timer = setTimeout(() => (document.hidden ? refreshIn(RETRY_MS) : refresh()), delay)
    }
    void refresh()
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [url, count, after])

  return { ...read, showMore: () => setCount((read.scores?.rows.length ?? 0) + 2 * PAGE) }
}
