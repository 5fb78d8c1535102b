import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'لوحة الإعادة',
  replayKeys: 'السهمان الأيسر والأيمن للتنقل، والمسافة للتشغيل والإيقاف.',
  replaySlider: 'الحركة',
  moveOf: (move, moves) => `الحركة ${move} من ${moves}`,
  latestPosition: 'آخر وضع',
  firstMove: 'الحركة الأولى',
  previousMove: 'الحركة السابقة',
  nextMove: 'الحركة التالية',
  lastMove: 'الحركة الأخيرة',
  play: 'تشغيل',
  pause: 'إيقاف مؤقت',
  replaySpeed: 'السرعة',
  replayFailed: 'تعذر فتح هذه اللعبة.',
}
