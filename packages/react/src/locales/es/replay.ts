import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Repetición',
  replayKeys: 'Izquierda y Derecha cambian de jugada; Espacio reproduce y pausa.',
  replaySlider: 'Jugada',
  moveOf: (move, moves) => `Jugada ${move} de ${moves}`,
  latestPosition: 'Última posición',
  firstMove: 'Primera jugada',
  previousMove: 'Jugada anterior',
  nextMove: 'Jugada siguiente',
  lastMove: 'Última jugada',
  play: 'Reproducir',
  pause: 'Pausa',
  replaySpeed: 'Velocidad',
  replayFailed: 'No se puede abrir esta partida.',
}
