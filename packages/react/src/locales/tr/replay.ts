import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Tekrar tahtası',
  replayKeys: 'Sol ve Sağ hamle değiştirir, Boşluk oynatır ve duraklatır.',
  replaySlider: 'Hamle',
  moveOf: (move, moves) => `Hamle ${move} / ${moves}`,
  latestPosition: 'Son durum',
  firstMove: 'İlk hamle',
  previousMove: 'Önceki hamle',
  nextMove: 'Sonraki hamle',
  lastMove: 'Son hamle',
  play: 'Oynat',
  pause: 'Duraklat',
  replaySpeed: 'Hız',
  replayFailed: 'Bu oyun açılamıyor.',
}
