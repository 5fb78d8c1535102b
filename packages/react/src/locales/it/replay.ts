import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Replay',
  replayKeys: 'Sinistra e Destra cambiano mossa, Spazio avvia e mette in pausa.',
  replaySlider: 'Mossa',
  moveOf: (move, moves) => `Mossa ${move} di ${moves}`,
  latestPosition: 'Ultima posizione',
  firstMove: 'Prima mossa',
  previousMove: 'Mossa precedente',
  nextMove: 'Mossa successiva',
  lastMove: 'Ultima mossa',
  play: 'Riproduci',
  pause: 'Pausa',
  replaySpeed: 'Velocità',
  replayFailed: 'Impossibile aprire questa partita.',
}
