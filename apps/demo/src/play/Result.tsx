// What the site adds to the card of a game that is won or over.
import { useGame2048 } from '@2048/react'
import { serialize, type Game } from '@2048/react/core'
import { useCallback, type ReactElement } from 'react'
import { NextDaily } from '../daily/DailyParts'
import { boardIdOf, isRanked, isRescuable, shapeOf, type Entry } from '../games/entry'
import { dealOf, MODES, type Mode } from '../games/modes'
import { allGames } from '../library/library'
import { useLibrary } from '../library/use-library'
import { counted } from '../site/format'
import { reviewPath } from '../site/paths'
import styles from './cards.module.css'
import { RematchButton, Versus } from './Challenge'
import { usePlay } from './context'
import { ChallengeButton, PictureButton, ShareButton } from './Sharing'
import { useBest } from './use-best'

/** The ranked games of the other deals of this mode and board. */
async function otherGames(game: Game, mode: Mode): Promise<Entry[]> {
  const [board, deal] = [boardIdOf(shapeOf(game)), `${dealOf(game.options)}:`]
  return (await allGames()).filter(
    (entry) =>
      isRanked(entry) &&
      entry.mode === mode &&
      boardIdOf(entry) === board &&
      !entry.id.startsWith(deal),
  )
}

function Records(): ReactElement | null {
  const { mode } = usePlay().visit
  const game = useGame2048((state) => state.game)
  const best = useBest()
  const { found, failed } = useLibrary(useCallback(() => otherGames(game, mode), [game, mode]))
  if (!found && !failed) return null
  // The best counts this game too, so only the library can tell a record from a tie.
  const isBest = game.score >= Math.max(best, 1) && !found?.some(({ score }) => score >= game.score)
  const isFirstWin = game.won && found?.every(({ won }) => !won)
  return (
    <>
      {isBest && <strong>New best</strong>} {isFirstWin && <strong>First win</strong>}
    </>
  )
}

function standingText(game: Game, rival: Game): string {
  const lead = game.score - rival.score
  if (lead > 0) return `You are ${counted(lead, 'point')} ahead of your friend.`
  return `${counted(1 - lead, 'point')} to go to beat your friend.`
}

function Facts(): ReactElement {
  const { mode, rival } = usePlay().visit
  const { game, ranked } = useGame2048()
  // Only then is the whole library worth reading.
  const mayBeRecord = game.score >= useBest() || game.won
  const { score, over, moveCount } = game
  if (rival && !over) return <p>{standingText(game, rival.game)}</p>
  if (rival) {
    const sent = { score: rival.game.score, mine: false }
    return <Versus sent={sent} answer={{ score, over, mine: true }} />
  }
  return (
    <p className={styles.facts}>
      {counted(moveCount, 'move')} {MODES[mode].records && ranked && mayBeRecord && <Records />}
    </p>
  )
}

export function Result(): ReactElement | null {
  const { day, rival, isRematch } = usePlay().visit
  const game = useGame2048((state) => state.game)
  // Such a game has no result yet, and its card needs the room for the ways out.
  if (isRescuable(game)) return null
  const isForFriend = rival || isRematch
  return (
    <div className={styles.result}>
      <Facts />
      <div className="choices">
        {game.over && (
          <a className="button" href={reviewPath(serialize(game))}>
            Review
          </a>
        )}
        {isForFriend ? (
          <ChallengeButton className={rival && game.over ? 'primary' : ''} />
        ) : (
          <ShareButton className={day && game.over ? 'primary' : ''} />
        )}
        {!isForFriend && <PictureButton />}
      </div>
      {day && game.over && <NextDaily day={day} />}
      {rival && !day && game.over && <RematchButton />}
    </div>
  )
}
