// The player's changes to the library, and Undo after them.
import { useState, type ReactElement } from 'react'
import type { Challenge } from '../games/challenge'
import type { Entry } from '../games/entry'
import { addChallenges, deleteChallenge } from '../library/challenges'
import { addGames, deleteGame, starGame } from '../library/library'
import { focusCard } from '../site/Card'
import { counted } from '../site/format'
import { Toast } from '../site/Toast'

interface Deleted {
  games: Entry[]
  challenges: Challenge[]
  /** The id of the card that was last deleted from. */
  card: string
}

const NOTHING: Deleted = { games: [], challenges: [], card: '' }

function summaryOf({ games, challenges }: Deleted): string {
  const counts = [
    games.length && counted(games.length, 'game'),
    challenges.length && counted(challenges.length, 'challenge'),
  ]
  const daily = games.some(({ day }) => day) ? ' A daily’s day stays played.' : ''
  return `${counts.filter(Boolean).join(' and ')} deleted.${daily}`
}

export interface Edits {
  toggleStar(game: Entry): void
  removeGame(game: Entry): void
  removeChallenge(challenge: Challenge): void
  /** Offers Undo, and says when the browser refused a change. */
  notices: ReactElement
}

export function useEdits(): Edits {
  const [deleted, setDeleted] = useState(NOTHING)
  const [refused, setRefused] = useState(false)
  const total = deleted.games.length + deleted.challenges.length

  function attempt(request: Promise<unknown>): void {
    request.then(
      () => setRefused(false),
      () => setRefused(true),
    )
  }

  function dismiss(): void {
    setDeleted(NOTHING)
    focusCard(deleted.card)
  }

  async function undo(): Promise<void> {
    await addChallenges(deleted.challenges)
    await addGames(deleted.games)
    dismiss()
  }

  async function removeGame({ id }: Entry): Promise<void> {
    const game = await deleteGame(id)
    if (game) setDeleted((all) => ({ ...all, games: [...all.games, game], card: 'games' }))
  }

  async function removeChallenge(challenge: Challenge): Promise<void> {
    await deleteChallenge(challenge.id)
    const card = 'challenges'
    setDeleted((all) => ({ ...all, challenges: [...all.challenges, challenge], card }))
  }

  return {
    toggleStar: ({ id, starred }) => attempt(starGame(id, !starred)),
    removeGame: (game) => attempt(removeGame(game)),
    removeChallenge: (challenge) => attempt(removeChallenge(challenge)),
    notices: (
      <>
        {total > 0 && (
          <Toast
            key={total}
            action={{ name: 'Undo', run: () => attempt(undo()) }}
            autoFocus
            onDismiss={dismiss}
          >
            {summaryOf(deleted)}
          </Toast>
        )}
        {refused && (
          <Toast onDismiss={() => setRefused(false)}>
            The browser’s storage refused that change.
          </Toast>
        )}
      </>
    ),
  }
}
