// /make/ and /made/ name a game in the same way: `#game=ID` in this browser, or `#link=CODE`.
import { useMemo } from 'react'
import { DAYS_KEPT, isDeleted, useKeptGames } from '../made/kept-games'
import { titleOf, type MadeGame } from '../made/made-game'
import type { KeptGame } from '../made/record'
import { pathTo } from '../site/paths'
import { reasonOf } from '../site/refusal'
import { useHash, useMendedHash } from '../site/use-hash'
import { codeOf, readCode } from './link'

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

/** What an address names. One that names nothing has only its `hash`. */
export interface Addressed {
  hash: string
  /** A game of this browser. */
  kept?: MadeGame
  /** The game of a link. */
  linked?: MadeGame
  /** Why the game that the address names is not there. */
  problem?: string
  deleted?: KeptGame
}

const MISSING =
  'This game is not in this browser. Open it where it was made, and send its file or its link.'
export const UNREADABLE = 'The games in this browser could not be read.'

function readLink(hash: string): Addressed {
  try {
    return hash.startsWith('link=') ? { hash, linked: readCode(hash.slice(5)) } : { hash }
  } catch (error) {
    return { hash, problem: `This link does not open. ${reasonOf(error)}` }
  }
}

/** The game of the page's address. Nothing until that is known. */
export function useAddressedGame(): Addressed | undefined {
  const hash = useHash()
  const link = useMemo(() => (hash === null ? undefined : readLink(hash)), [hash])
  const { games, status } = useKeptGames()
  useMendedHash()
  const id = /^game=(\w+)/.exec(hash ?? '')?.[1]
  if (!link || !id) return link

  const found = games.find((kept) => kept.id === id)
  if (found && isDeleted(found)) {
    const problem = `“${titleOf(found.game)}” is deleted. A deleted game is kept for ${DAYS_KEPT} days.`
    return { ...link, problem, deleted: found }
  }
  if (found) return { ...link, kept: found.game }
  if (status === 'loading') return undefined
  return { ...link, problem: status === 'read' ? MISSING : UNREADABLE }
}
