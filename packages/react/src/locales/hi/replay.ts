import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'रीप्ले बोर्ड',
  replayKeys: 'बाएँ और दाएँ तीर से चाल बदलें, स्पेस से चलाएँ और रोकें।',
  replaySlider: 'चाल',
  moveOf: (move, moves) => `${moves} में से चाल ${move}`,
  latestPosition: 'आखिरी स्थिति',
  firstMove: 'पहली चाल',
  previousMove: 'पिछली चाल',
  nextMove: 'अगली चाल',
  lastMove: 'आखिरी चाल',
  play: 'चलाएँ',
  pause: 'रोकें',
  replaySpeed: 'गति',
  replayFailed: 'यह खेल नहीं खुल सका।',
}
