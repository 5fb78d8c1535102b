import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'вверх', down: 'вниз', left: 'влево', right: 'вправо' }
const GRADES = {
  best: 'Лучший',
  good: 'Хороший',
  inaccuracy: 'Неточность',
  mistake: 'Ошибка',
  blunder: 'Зевок',
}

const labels: AllLabels = {
  score: 'Счёт',
  best: 'Рекорд',
  newGame: 'Новая игра',
  undo: 'Отменить',
  redo: 'Повторить',
  keepPlaying: 'Продолжить',
  tryAgain: 'Ещё раз',
  won: 'Победа!',
  over: 'Игра окончена',
  wonAndOver: 'Победа! Игра окончена',
  directionPad: 'Направления',
  direction: (direction) => `Ход ${WAYS[direction]}`,
  board: 'Игра 2048',
  moveKeys: 'Стрелки или W, A, S, D двигают плитки. Равные плитки сливаются.',
  undoKeys: 'U — отменить, Y — повторить.',
  restartKey: 'R — новая игра.',
  readKey: 'B — прочитать поле.',
  keepPlayingKey: 'Enter — продолжить.',
  table: 'Поле',
  empty: 'пусто',
  tile: String,
  row: (row, cells) => `Ряд ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Счёт ${score}.`,
  moved: (move) =>
    `Ход ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Слияния: ${tiles.join(', ')}. `,
      (pairs, highest) => `Слияний: ${pairs}, до плитки ${highest}. `,
    ) +
    `Новая плитка ${move.name(move.spawned.value)}, ряд ${move.spawned.row + 1}, столбец ${move.spawned.column + 1}. ` +
    `Счёт ${move.score}.`,
  blocked: (direction) => `Нет хода ${WAYS[direction]}.`,
  undone: 'Ход отменён.',
  restarted: 'Новая игра. Отмена вернёт прошлую.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Прочитать поле',
  tileAt: (tile, row, column) => `${tile}, ряд ${row}, столбец ${column}.`,
  cellsLeft: (count) => (count ? `Пустых клеток: ${count}.` : 'Поле заполнено.'),
  restore: 'Вернуть прошлую игру',
  restored: 'Игра возвращена.',

  wall: 'стена',
  wallRule: 'Стены останавливают плитки.',
  slideKeys: 'Стрелки или W, A, S, D двигают плитки.',
  fibonacciRule: 'Сливаются две единицы, а также соседние числа Фибоначчи, например 2 и 3.',

  movesLeft: 'Ходы',
  time: 'Время',
  movesLeftIs: (count) =>
    `Ещё ${plural('ru', count, { one: '# ход', few: '# хода', other: '# ходов' })}.`,
  secondsLeftIs: (count) =>
    `Ещё ${plural('ru', count, { one: '# секунда', few: '# секунды', other: '# секунд' })}.`,
  stuck: 'Плитки не двигаются.',
  outOfMoves: 'Ходы закончились.',
  timeUp: 'Время вышло.',
  ended: 'Игра остановлена.',

  powerUps: 'Бонусы',
  swap: 'Обмен',
  remove: 'Убрать',
  charges: (count) => `осталось ${count}`,
  earnedBy: (tile) => `+1 за плитку ${tile}`,
  earned: (powerUp) => `Новый бонус: ${powerUp}.`,
  pickToSwap: 'Выберите две плитки для обмена',
  pickToSwapWith: (tile) => `На что обменять плитку ${tile}?`,
  pickToRemove: 'Выберите, какую плитку убрать',
  pickKeys: 'Стрелки — перейти, Enter — выбрать, Escape — отмена.',
  cannotPick: 'Нельзя выбрать.',
  cancel: 'Отмена',
  cancelled: 'Отменено.',
  swapped: (first, second) => `Обмен: ${first} и ${second}.`,
  removed: (tile) => `Плитка ${tile} убрана.`,

  topTile: (tile) => `Старшая плитка: ${tile}`,
  ladder: 'Порядок плиток',
  notReached: 'Ещё не получена',
  share: 'Поделиться',
  pictureSaved: 'Картинка сохранена.',

  hint: 'Подсказка',
  hinted: (direction) => `Подсказка: ход ${WAYS[direction]}.`,
  autoplay: 'Автоигра',
  stopAutoplay: 'Стоп',
  speed: 'Скорость автоигры',
  speedChoice: (speed) => (speed === Infinity ? 'Максимум' : `${speed} в секунду`),
  review: 'Анализ',
  stopReview: 'Остановить анализ',
  reviewed: (agreed, moves) => `Ходов как у компьютера: ${agreed} из ${moves}.`,
  turningPoint: (move, played, best) =>
    `Ход ${move}: ${WAYS[best]} было лучше, чем ${WAYS[played]}.`,

  accuracy: (percent) => `Точность ${percent}\u00a0%`,
  grade: (grade) => GRADES[grade],
  chart: 'Счёт, ошибки и ключевые ходы',
  risksEnd: (played, percent) =>
    `Ход ${WAYS[played]} сразу проигрывает в ${percent}\u00a0% случаев.`,
  leavesCorner: (played, tile) => `Ход ${WAYS[played]} уводит плитку ${tile} из угла.`,
  partsPair: (played, tile, other = tile) =>
    `Ход ${WAYS[played]} разделяет плитки ${tile} и ${other}, которые могли слиться.`,
  crowds: (played, left, instead) =>
    `Ход ${WAYS[played]} оставляет пустых клеток: ${left} вместо ${instead}.`,
  ratedLower: (played, percent) => `Ход ${WAYS[played]} снижает оценку позиции на ${percent}%.`,
  ignoresLimit: 'Расчёт не учитывает лимит ходов.',
  retry: 'Переиграть',
  findBetter: (move, played) => `Ход ${move}: найдите ход лучше, чем ${WAYS[played]}.`,
  goodTry: (direction) => `Да, ${WAYS[direction]} — хороший ход.`,
  badTry: (direction) => `Есть ход лучше, чем ${WAYS[direction]}.`,
  nextMistake: 'Следующая ошибка',
  close: 'Закрыть',
  solverFailed: 'Расчёт не удался. Проверьте связь и повторите.',

  loading: 'Загрузка…',
  contestRules: 'В зачёт идёт лучшая игра. Отменять ходы нельзя.',
  triesLeft: 'Попытки',
  playerName: 'Имя',
  start: 'Начать',
  giveUp: 'Завершить игру',
  confirmGiveUp: 'Да, завершить',
  opensAt: (date) => `Начало: ${date}`,
  closesAt: (date) => `Конец: ${date}`,
  contestClosed: 'Турнир завершён.',
  signIn: 'Войдите, чтобы играть.',
  noTries: 'Попыток не осталось.',
  badName: 'Введите имя: до 40 обычных символов.',
  offline: 'Нет связи. Пробуем снова…',
  unsent: (count) => `Не отправлено ходов: ${count}.`,
  resting: 'Игра продолжится после отправки.',
  diverged: 'Эту игру продолжили в другом месте. Поле обновлено.',
  tooLate: 'Последние ходы пришли слишком поздно.',
  contestFailed: 'Не получилось. Повторите позже.',
  leaderboard: 'Рейтинг',
  rank: 'Место',
  highestTile: 'Старшая плитка',
  you: 'вы',
  noScores: 'Результатов пока нет.',
  showMore: 'Показать ещё',
}

/** Russian, model-translated. */
export const ru: Locale = {
  lang: 'ru',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '\u00a0'),
}
