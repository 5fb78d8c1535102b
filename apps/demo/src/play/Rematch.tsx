import { useGame2048 } from '@2048/react'
import { serialize, type Game } from '@2048/react/core'
import { useEffect, useState, type ReactElement } from 'react'
import type { Entry } from '../games/entry'
import { isOwnMode } from '../games/modes'
import { gamesOfDeal } from '../library/library'
import { divergence } from '../library/lineage'
import { Dialog } from '../site/Dialog'
import { replayPath } from '../site/paths'
import { Versus } from './Versus'

/** A challenge that comes back: whoever first sent it has a result already, and sees both. */
export function Rematch({ rival }: { rival: Game }): ReactElement | null {
  const [own, setOwn] = useState<Entry>()
  const begun = useGame2048((state) => !state.ready || state.game.moveCount > 0)
  const focus = useGame2048((state) => state.focus)

  useEffect(() => {
    const code = serialize(rival)
    // The sender's own link is no answer.
    const isAnswered = (entry: Entry): boolean =>
      isOwnMode(entry.mode) && divergence(entry.code, code)[1] > 0
    // Without the library the challenge is simply played.
    gamesOfDeal(rival).then(
      (entries) => setOwn(entries.find(isAnswered)),
      () => {},
    )
  }, [rival])

  function close(): void {
    setOwn(undefined)
    focus()
  }

  if (!own || begun) return null
  return (
    <Dialog title="Your friend has answered" onClose={close}>
      <Versus mine={own.score} theirs={rival.score} />
      <div className="choices">
        <a className="button" href={replayPath(serialize(rival))}>
          Watch their game
        </a>
        <button className="button primary">Try it again</button>
      </div>
    </Dialog>
  )
}
