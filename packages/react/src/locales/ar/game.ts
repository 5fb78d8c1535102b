import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = { up: 'للأعلى', down: 'للأسفل', left: 'لليسار', right: 'لليمين' }

export const game: GameLabels = {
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
  rescue: 'لم تنتهِ بعد!',
  showBoard: 'عرض اللوحة',
  showResult: 'عرض النتيجة',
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

  otherCopy: (score, moves) => `توجد نسخة أخرى من لعبتك. النقاط: ${score}، الحركات: ${moves}.`,
  switchCopy: 'التبديل إليها',
  discardCopy: 'حذفها',
  switchedCopy: 'تم التبديل إلى النسخة الأخرى.',
  discardedCopy: 'تم حذف النسخة.',
  saveFailed: 'تعذّر حفظ لعبتك. تجري المحاولة من جديد…',
  hideNotice: 'إخفاء',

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
}
