// The player's changes to the library, and Undo after them.
import { useId, useState, type ReactElement } from 'react'
import type { Challenge } from '../games/challenge'
import type { Entry } from '../games/entry'
import { addChallenges, deleteChallenge } from '../library/challenges'
import { addGames, deleteGame, starGame } from '../library/library'
import { counted } from '../site/format'
import { Icon } from '../site/Icon'

interface Deleted {
  games: Entry[]
  challenges: Challenge[]
  /** The id of the heading of the list that was last deleted from. */
  heading?: string
}

const NOTHING: Deleted = { games: [], challenges: [] }

interface UndoToastProps {
  deleted: Deleted
  onUndo: () => void
  onDismiss: () => void
}

/** It stays until it is answered, and takes the focus that went with what was deleted. */
function UndoToast({
  deleted: { games, challenges },
  onUndo,
  onDismiss,
}: UndoToastProps): ReactElement {
  const id = useId()
  const counts = [
    games.length && counted(games.length, 'game'),
    challenges.length && counted(challenges.length, 'challenge'),
  ]
  return (
    <div className="card toast">
      <span id={id}>
        {counts.filter(Boolean).join(' and ')} deleted.
        {games.some(({ day }) => day) && ' A daily’s day stays played.'}
      </span>
      <button className="button primary" aria-describedby={id} autoFocus onClick={onUndo}>
        Undo
      </button>
      <button className="button quiet" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  )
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
    // A list goes with its last item.
    const heading = document.getElementById(deleted.heading!) ?? document.querySelector('h1')!
    heading.focus({ preventScroll: true })
  }

  async function undo(): Promise<void> {
    await addChallenges(deleted.challenges)
    await addGames(deleted.games)
    dismiss()
  }

  async function removeGame({ id }: Entry): Promise<void> {
    const game = await deleteGame(id)
    if (game) setDeleted((all) => ({ ...all, games: [...all.games, game], heading: 'all-games' }))
  }

  async function removeChallenge(challenge: Challenge): Promise<void> {
    await deleteChallenge(challenge.id)
    const heading = 'all-challenges'
    setDeleted((all) => ({ ...all, challenges: [...all.challenges, challenge], heading }))
  }

  return {
    toggleStar: ({ id, starred }) => attempt(starGame(id, !starred)),
    removeGame: (game) => attempt(removeGame(game)),
    removeChallenge: (challenge) => attempt(removeChallenge(challenge)),
    notices: (
      <>
        {total > 0 && (
          <UndoToast
            key={total}
            deleted={deleted}
            onUndo={() => attempt(undo())}
            onDismiss={dismiss}
          />
        )}
        {refused && (
          <div className="card toast">
            <span role="alert">The browser’s storage refused that change.</span>
            <button className="button" onClick={() => setRefused(false)}>
              OK
            </button>
          </div>
        )}
      </>
    ),
  }
}
