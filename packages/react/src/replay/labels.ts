import type { CoachLabels, GameLabels, ReplayLabels } from '../labels'
import { useGameContext } from '../page/context'

type OwnLabels = ReplayLabels & Pick<CoachLabels, 'speedChoice'>

const ENGLISH: OwnLabels = {
  replayBoard: 'Replay board',
  replayKeys: 'Left and Right step. Space plays and pauses.',
  replaySlider: 'Move',
  moveOf: (move, moves) => `Move ${move} of ${moves}`,
  latestPosition: 'Latest position',
  firstMove: 'First move',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  lastMove: 'Last move',
  play: 'Play',
  pause: 'Pause',
  replaySpeed: 'Speed',
  speedChoice: (speed) => `${speed} a second`,
  replayFailed: 'This game does not open.',
}

/** The host's labels travel with the game's own, which knows nothing of a replay's. */
export function useReplayLabels(): GameLabels & OwnLabels {
  return { ...ENGLISH, ...useGameContext('Replay').labels }
}
