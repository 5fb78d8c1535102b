// /make/ and /made/ name a game in the same way: `#game=ID` in this browser, or `#link=CODE`.
import { useMemo } from 'react'
import { pathTo } from '../site/paths'
import { useHash, useMendedHash } from '../site/use-hash'
import { newId, useKeptGames } from './kept-games'
import { codeOf, readCode } from './link'
import { Refusal, type MadeGame } from './made-game'

export const keptHash = (id: string): string => `game=${id}`

export function editPath(hash: string): string {
  return pathTo(`/make/#${hash}`)
}

export function playPath(hash: string): string {
  return pathTo(`/made/#${hash}`)
}

export function linkTo(game: MadeGame): string {
  return location.origin + playPath(`link=${codeOf(game)}`)
}

export interface Addressed {
  /** Where the game is kept, or would be after an edit. */
  id: string
  isKept: boolean
  game?: MadeGame
  /** Why the game that the address names is not there. */
  problem?: string
}

const MISSING =
  'This game is not in this browser. Open it where it was made, and send its file or its link.'

function readHash(hash: string): Addressed {
  const id = /^game=(\w+)/.exec(hash)?.[1]
  if (id) return { id, isKept: true }
  const fresh = { id: newId(), isKept: false }
  const code = /^link=(.*)/.exec(hash)?.[1]
  try {
    return code === undefined ? fresh : { ...fresh, game: readCode(code) }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { ...fresh, problem: `This link does not open. ${error.message}` }
  }
}

/** The game of the page's address. Nothing until that is known. */
export function useAddressedGame(): Addressed | undefined {
  const hash = useHash()
  const asked = useMemo(() => (hash === null ? undefined : readHash(hash)), [hash])
  const { games, loaded } = useKeptGames()
  useMendedHash()
  if (!asked?.isKept) return asked
  const kept = games.find(({ id }) => id === asked.id)
  if (kept) return { ...asked, game: kept.game }
  return loaded ? { ...asked, isKept: false, problem: MISSING } : undefined
}
