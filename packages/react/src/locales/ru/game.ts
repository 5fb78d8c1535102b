import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = { up: 'вверх', down: 'вниз', left: 'влево', right: 'вправо' }

export const game: GameLabels = {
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
  rescue: 'Ещё не всё!',
  showBoard: 'Показать поле',
  showResult: 'Показать итог',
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

  otherCopy: (score, moves) => `Есть другая копия вашей игры. Счёт: ${score}, ходов: ${moves}.`,
  switchCopy: 'Перейти к ней',
  discardCopy: 'Удалить её',
  switchedCopy: 'Открыта другая копия.',
  discardedCopy: 'Копия удалена.',
  saveFailed: 'Не удалось сохранить игру. Пробуем снова…',
  hideNotice: 'Скрыть',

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
}
