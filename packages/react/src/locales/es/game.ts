import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = { up: 'arriba', down: 'abajo', left: 'a la izquierda', right: 'a la derecha' }

export const game: GameLabels = {
  score: 'Puntos',
  best: 'Récord',
  newGame: 'Nueva partida',
  undo: 'Deshacer',
  redo: 'Rehacer',
  keepPlaying: 'Seguir jugando',
  tryAgain: 'Reintentar',
  won: '¡Has ganado!',
  over: 'Fin de la partida',
  wonAndOver: '¡Has ganado! Fin de la partida',
  rescue: '¡Aún hay salida!',
  showBoard: 'Ver el tablero',
  showResult: 'Ver el resultado',
  directionPad: 'Direcciones',
  direction: (direction) => `Mover ${WAYS[direction]}`,
  board: 'Juego 2048',
  moveKeys: 'Las flechas o W, A, S, D mueven las fichas. Las fichas iguales se unen.',
  undoKeys: 'U deshace, Y rehace.',
  restartKey: 'R empieza una nueva partida.',
  readKey: 'B lee el tablero.',
  keepPlayingKey: 'Pulsa Intro para seguir jugando.',
  table: 'Tablero',
  empty: 'vacía',
  tile: String,
  row: (row, cells) => `Fila ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Puntos: ${score}.`,
  moved: (move) =>
    `Jugada ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Uniones: ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs} uniones, hasta ${highest}. `,
    ) +
    `Nueva ficha ${move.name(move.spawned.value)} en fila ${move.spawned.row + 1}, columna ${move.spawned.column + 1}. ` +
    `Puntos: ${move.score}.`,
  blocked: (direction) => `No se puede mover ${WAYS[direction]}.`,
  undone: 'Deshecho.',
  restarted: 'Nueva partida. Deshacer recupera la anterior.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Leer el tablero',
  tileAt: (tile, row, column) => `${tile} en fila ${row}, columna ${column}.`,
  cellsLeft: (count) =>
    count
      ? plural('es', count, { one: '# casilla vacía.', other: '# casillas vacías.' })
      : 'El tablero está lleno.',
  restore: 'Recuperar la partida',
  restored: 'Partida recuperada.',

  otherCopy: (score, moves) =>
    `Hay otra copia de tu partida: puntuación ${score}, ${plural('es', moves, { one: '# movimiento', other: '# movimientos' })}.`,
  switchCopy: 'Cambiar a ella',
  discardCopy: 'Descartarla',
  switchedCopy: 'Has cambiado a la otra copia.',
  discardedCopy: 'Copia descartada.',
  saveFailed: 'No se pudo guardar la partida. Reintentando…',
  hideNotice: 'Ocultar',

  wall: 'muro',
  wallRule: 'Los muros detienen las fichas.',
  slideKeys: 'Las flechas o W, A, S, D mueven las fichas.',
  fibonacciRule: 'Se unen dos 1, y también los números de Fibonacci consecutivos, como 2 y 3.',

  movesLeft: 'Jugadas',
  time: 'Tiempo',
  movesLeftIs: (count) =>
    plural('es', count, { one: 'Queda # jugada.', other: 'Quedan # jugadas.' }),
  secondsLeftIs: (count) =>
    plural('es', count, { one: 'Queda # segundo.', other: 'Quedan # segundos.' }),
  stuck: 'Ninguna ficha puede moverse.',
  outOfMoves: 'No quedan jugadas.',
  timeUp: 'Se acabó el tiempo.',
  ended: 'La partida se dio por terminada.',

  powerUps: 'Comodines',
  swap: 'Cambiar',
  remove: 'Quitar',
  charges: (count) => plural('es', count, { one: 'queda #', other: 'quedan #' }),
  earnedBy: (tile) => `+1 por cada ${tile}`,
  earned: (powerUp) => `Has ganado: ${powerUp}.`,
  pickToSwap: 'Elige dos fichas para cambiarlas',
  pickToSwapWith: (tile) => `¿Cambiar ${tile} por qué ficha?`,
  pickToRemove: 'Elige una ficha para quitarla',
  pickKeys: 'Las flechas mueven, Intro elige, Escape cancela.',
  cannotPick: 'No se puede elegir.',
  cancel: 'Cancelar',
  cancelled: 'Cancelado.',
  swapped: (first, second) => `Ficha ${first} cambiada por ${second}.`,
  removed: (tile) => `Ficha ${tile} quitada.`,

  topTile: (tile) => `Ficha más alta: ${tile}`,
  ladder: 'Orden de las fichas',
  notReached: 'Aún sin alcanzar',
  share: 'Compartir',
  pictureSaved: 'Imagen guardada.',
}
