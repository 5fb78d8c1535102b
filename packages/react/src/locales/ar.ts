import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'للأعلى', down: 'للأسفل', left: 'لليسار', right: 'لليمين' }
const GRADES = {
  best: 'الأفضل',
  good: 'جيدة',
  inaccuracy: 'غير دقيقة',
  mistake: 'خطأ',
  blunder: 'خطأ فادح',
}

const labels: AllLabels = {
  score: 'النقاط',
  best: 'الأفضل',
  newGame: 'لعبة جديدة',
  undo: 'تراجع',
  redo: 'إعادة',
  keepPlaying: 'تابع اللعب',
  tryAgain: 'حاول مجددًا',
  won: 'لقد فزت!',
  over: 'انتهت اللعبة',
  wonAndOver: 'لقد فزت! انتهت اللعبة',
  directionPad: 'الاتجاهات',
  direction: (direction) => `حرّك ${WAYS[direction]}`,
  board: 'لعبة 2048',
  moveKeys: 'الأسهم أو W، A، S، D تحرّك القطع. القطع المتساوية تندمج.',
  undoKeys: 'U للتراجع، Y للإعادة.',
  restartKey: 'R للعبة جديدة.',
  readKey: 'B لقراءة اللوحة.',
  keepPlayingKey: 'اضغط Enter لمتابعة اللعب.',
  table: 'اللوحة',
  empty: 'فارغة',
  tile: String,
  row: (row, cells) => `الصف ${row}: ${cells.join('، ')}.`,
  scoreIs: (score) => `النقاط ${score}.`,
  moved: (move) =>
    `حركة ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `دمج: ${tiles.join('، ')}. `,
      (pairs, highest) => `مرات الدمج: ${pairs}، حتى ${highest}. `,
    ) +
    `قطعة جديدة ${move.name(move.spawned.value)} في الصف ${move.spawned.row + 1}، العمود ${move.spawned.column + 1}. ` +
    `النقاط ${move.score}.`,
  blocked: (direction) => `لا يمكن التحريك ${WAYS[direction]}.`,
  undone: 'تم التراجع.',
  restarted: 'لعبة جديدة. التراجع يعيد السابقة.',

  shortcut: (action, keys) => `${action}: ${keys.join('، ')}.`,
  readBoard: 'قراءة اللوحة',
  tileAt: (tile, row, column) => `${tile} في الصف ${row}، العمود ${column}.`,
  cellsLeft: (count) => (count ? `الخانات الفارغة: ${count}.` : 'اللوحة ممتلئة.'),
  restore: 'استعادة اللعبة السابقة',
  restored: 'تمت استعادة اللعبة.',

  wall: 'جدار',
  wallRule: 'الجدران توقف القطع.',
  slideKeys: 'الأسهم أو W، A، S، D تحرّك القطع.',
  fibonacciRule: 'تندمج قطعتا 1، وكذلك كل عددين متتاليين في متتالية فيبوناتشي، مثل 2 و3.',

  movesLeft: 'الحركات',
  time: 'الوقت',
  movesLeftIs: (count) =>
    `بقيت ${plural('ar', count, { one: 'حركة واحدة', two: 'حركتان', few: '# حركات', other: '# حركة' })}.`,
  secondsLeftIs: (count) =>
    `بقيت ${plural('ar', count, { one: 'ثانية واحدة', two: 'ثانيتان', few: '# ثوانٍ', other: '# ثانية' })}.`,
  stuck: 'لا يمكن تحريك أي قطعة.',
  outOfMoves: 'انتهت الحركات.',
  timeUp: 'انتهى الوقت.',
  ended: 'تم إنهاء اللعبة.',

  powerUps: 'المساعدات',
  swap: 'تبديل',
  remove: 'إزالة',
  charges: (count) => `المتبقي ${count}`,
  earnedBy: (tile) => `واحدة لكل ${tile}`,
  earned: (powerUp) => `كسبت: ${powerUp}.`,
  pickToSwap: 'اختر قطعتين للتبديل',
  pickToSwapWith: (tile) => `اختر قطعة لتبديلها مع ${tile}`,
  pickToRemove: 'اختر قطعة لإزالتها',
  pickKeys: 'الأسهم للتنقل، Enter للاختيار، Escape للإلغاء.',
  cannotPick: 'لا يمكن اختيارها.',
  cancel: 'إلغاء',
  cancelled: 'تم الإلغاء.',
  swapped: (first, second) => `تم تبديل ${first} مع ${second}.`,
  removed: (tile) => `تمت إزالة ${tile}.`,

  topTile: (tile) => `أعلى قطعة: ${tile}`,
  ladder: 'ترتيب القطع',
  notReached: 'لم تصل إليها بعد',
  share: 'مشاركة',
  pictureSaved: 'تم حفظ الصورة.',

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
  leavesCorner: (played, tile) => `التحريك ${WAYS[played]} يخرج ${tile} من الزاوية.`,
  partsPair: (played, tile, other = tile) =>
    `التحريك ${WAYS[played]} يفصل قطعتين كان يمكن دمجهما: ${tile} و${other}.`,
  crowds: (played, left, instead) =>
    `التحريك ${WAYS[played]} يترك من الخانات الفارغة ${left} بدل ${instead}.`,
  ratedLower: (played, percent) =>
    `يقيّم المحرك اللوحة بعد التحريك ${WAYS[played]} أقل بنسبة ${percent}%.`,
  ignoresLimit: 'يتجاهل المحرك حد الحركات.',
  retry: 'أعد المحاولة',
  findBetter: (move, played) => `الحركة ${move}: جد أفضل من التحريك ${WAYS[played]}.`,
  goodTry: (direction) => `نعم، التحريك ${WAYS[direction]} حركة جيدة.`,
  badTry: (direction) => `هناك أفضل من التحريك ${WAYS[direction]}.`,
  nextMistake: 'الخطأ التالي',
  close: 'إغلاق',
  solverFailed: 'لم يعمل المحرك. تحقق من الاتصال وحاول مجددًا.',

  loading: 'جارٍ التحميل…',
  contestRules: 'تُحتسب أفضل جولة. لا يمكن التراجع.',
  triesLeft: 'المحاولات',
  playerName: 'الاسم',
  start: 'ابدأ',
  giveUp: 'إنهاء الجولة',
  confirmGiveUp: 'نعم، أنهِها',
  opensAt: (date) => `البداية: ${date}.`,
  closesAt: (date) => `النهاية: ${date}.`,
  contestClosed: 'انتهت المسابقة.',
  signIn: 'سجّل الدخول لتلعب.',
  noTries: 'لم تبقَ محاولات.',
  badName: 'اكتب اسمًا لا يزيد على 40 حرفًا عاديًا.',
  offline: 'لا يوجد اتصال. تجري المحاولة مجددًا…',
  unsent: (count) => `حركات لم تُرسل: ${count}.`,
  resting: 'يستمر اللعب بعد إرسالها.',
  diverged: 'استمرت هذه الجولة في مكان آخر. تعرض اللوحة الآن وضعها الحالي.',
  tooLate: 'وصلت الحركات الأخيرة متأخرة فلم تُحتسب.',
  contestFailed: 'لم ينجح ذلك. حاول لاحقًا.',
  leaderboard: 'لوحة الصدارة',
  rank: 'الترتيب',
  highestTile: 'أعلى قطعة',
  you: 'أنت',
  noScores: 'لا نتائج بعد.',
  showMore: 'عرض المزيد',
}

/** Arabic, with the digits that the tiles have, model-translated. */
export const ar: Locale = {
  lang: 'ar',
  dir: 'rtl',
  labels,
  formatNumber: (value) => inThrees(value, ','),
}
