import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: 'الأفضل',
  good: 'جيدة',
  inaccuracy: 'غير دقيقة',
  mistake: 'خطأ',
  blunder: 'خطأ فادح',
}

export const coach: CoachLabels = {
  hint: 'تلميح',
  hinted: (direction) => `تلميح: حرّك ${WAYS[direction]}.`,
  autoplay: 'لعب تلقائي',
  stopAutoplay: 'إيقاف',
  speed: 'سرعة اللعب التلقائي',
  speedChoice: (speed) => (speed === Infinity ? 'أقصى سرعة' : `${speed} في الثانية`),
  review: 'تحليل',
  stopReview: 'إيقاف التحليل',
  reviewed: (agreed, moves) => `الحركات المطابقة للمحرك: ${agreed} من ${moves}.`,
  turningPoint: (move, played, best) =>
    `الحركة ${move}: التحريك ${WAYS[best]} أفضل منه ${WAYS[played]}.`,

  accuracy: (percent) => `الدقة ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: 'النقاط والأخطاء ونقاط التحول',
  risksEnd: (played, percent) => `التحريك ${WAYS[played]} يغلق اللوحة في ${percent}% من المرات.`,
  risksEndSoon: (played, percent) =>
    `التحريك ${WAYS[played]} يغلق اللوحة خلال حركتين في ${percent}% من المرات.`,
  leavesCorner: (played, tile) => `التحريك ${WAYS[played]} يخرج ${tile} من الزاوية.`,
  missesCorner: (played, tile) => `التحريك ${WAYS[played]} يضيّع فرصة وضع ${tile} في زاوية.`,
  leavesEdge: (played, tile) => `التحريك ${WAYS[played]} يترك ${tile} في وسط اللوحة.`,
  forcesOut: (played, tile, percent) =>
    `التحريك ${WAYS[played]} يجبرك على إخراج ${tile} من الزاوية في ${percent}% من المرات.`,
  loosensLine: (played, tile) => `التحريك ${WAYS[played]} يترك صف ${tile} غير ثابت.`,
  breaksChain: (played, tiles) =>
    `التحريك ${WAYS[played]} يترك السلسلة ${tiles.join('، ')} مقطوعة.`,
  trapsTile: (played, tile) => `التحريك ${WAYS[played]} يحبس ${tile} بين قطع أكبر.`,
  missesPair: (played, tile, other) =>
    `التحريك ${WAYS[played]} يضيّع فرصة محاذاة ${tile} و${other}.`,
  leavesNoPair: (played) => `التحريك ${WAYS[played]} لا يترك قطعتين للدمج.`,
  partsPair: (played, tile, other = tile) =>
    `التحريك ${WAYS[played]} يفصل قطعتين كان يمكن دمجهما: ${tile} و${other}.`,
  crowds: (played, left, instead) =>
    `التحريك ${WAYS[played]} يترك من الخانات الفارغة ${left} بدل ${instead} بعد القطعة الجديدة.`,
  ratedLower: (played, percent) =>
    `يقيّم المحرك اللوحة بعد التحريك ${WAYS[played]} أقل بنسبة ${percent}%.`,
  ignoresLimit: 'يتجاهل المحرك حد الحركات.',
  retry: 'أعد المحاولة',
  findBetter: (move, played) => `الحركة ${move}: جد أفضل من التحريك ${WAYS[played]}.`,
  showAnswer: 'أظهر الحل',
  goodTry: (direction) => `نعم، التحريك ${WAYS[direction]} حركة جيدة.`,
  badTry: (direction) => `هناك أفضل من التحريك ${WAYS[direction]}.`,
  nextMistake: 'الخطأ التالي',
  close: 'إغلاق',
  solverFailed: 'لم يعمل المحرك. تحقق من الاتصال وحاول مجددًا.',
}
