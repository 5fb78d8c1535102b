import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Wiederholung',
  replayKeys: 'Links und Rechts wechseln den Zug, die Leertaste spielt ab und hält an.',
  replaySlider: 'Zug',
  moveOf: (move, moves) => `Zug ${move} von ${moves}`,
  latestPosition: 'Letzter Stand',
  firstMove: 'Erster Zug',
  previousMove: 'Voriger Zug',
  nextMove: 'Nächster Zug',
  lastMove: 'Letzter Zug',
  play: 'Abspielen',
  pause: 'Pause',
  replaySpeed: 'Tempo',
  replayFailed: 'Dieses Spiel lässt sich nicht öffnen.',
}
