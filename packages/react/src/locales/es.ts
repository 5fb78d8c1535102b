import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'arriba', down: 'abajo', left: 'a la izquierda', right: 'a la derecha' }
const GRADES = {
  best: 'Mejor',
  good: 'Buena',
  inaccuracy: 'Imprecisa',
  mistake: 'Error',
  blunder: 'Error grave',
}

const labels: AllLabels = {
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

  hint: 'Pista',
  hinted: (direction) => `Pista: mover ${WAYS[direction]}.`,
  autoplay: 'Automático',
  stopAutoplay: 'Parar',
  speed: 'Velocidad del juego automático',
  speedChoice: (speed) => (speed === Infinity ? 'Máxima' : `${speed} por segundo`),
  review: 'Analizar',
  stopReview: 'Parar el análisis',
  reviewed: (agreed, moves) => `Jugadas como las del motor: ${agreed} de ${moves}.`,
  turningPoint: (move, played, best) =>
    `Jugada ${move}: ${WAYS[best]} era mejor que ${WAYS[played]}.`,

  accuracy: (percent) => `Precisión: ${percent} %`,
  grade: (grade) => GRADES[grade],
  chart: 'Los puntos, con errores y momentos clave',
  risksEnd: (played, percent) =>
    `Mover ${WAYS[played]} bloquea el tablero el ${percent} % de las veces.`,
  leavesCorner: (played, tile) => `Mover ${WAYS[played]} saca la ficha ${tile} de su esquina.`,
  partsPair: (played, tile, other = tile) =>
    `Mover ${WAYS[played]} separa dos fichas que podían unirse: ${tile} y ${other}.`,
  crowds: (played, left, instead) =>
    `Mover ${WAYS[played]} deja ${plural('es', left, { one: '# casilla vacía', other: '# casillas vacías' })} en vez de ${instead}.`,
  ratedLower: (played, percent) =>
    `Tras mover ${WAYS[played]}, el motor valora el tablero un ${percent}\u00a0% menos.`,
  ignoresLimit: 'El motor ignora el límite de jugadas.',
  retry: 'Reintentar',
  findBetter: (move, played) => `Jugada ${move}: busca algo mejor que mover ${WAYS[played]}.`,
  goodTry: (direction) => `Sí, mover ${WAYS[direction]} es una buena jugada.`,
  badTry: (direction) => `Hay algo mejor que mover ${WAYS[direction]}.`,
  nextMistake: 'Siguiente error',
  close: 'Cerrar',
  solverFailed: 'El motor ha fallado. Comprueba la conexión y vuelve a intentarlo.',

  loading: 'Cargando…',
  contestRules: 'Cuenta tu mejor ronda. No se puede deshacer.',
  triesLeft: 'Intentos',
  playerName: 'Nombre',
  start: 'Empezar',
  giveUp: 'Terminar ronda',
  confirmGiveUp: 'Sí, terminar',
  opensAt: (date) => `Apertura: ${date}.`,
  closesAt: (date) => `Cierre: ${date}.`,
  contestClosed: 'El concurso ha terminado.',
  signIn: 'Inicia sesión para jugar.',
  noTries: 'No te quedan intentos.',
  badName: 'Escribe un nombre de hasta 40 caracteres normales.',
  offline: 'Sin conexión. Reintentando…',
  unsent: (count) => `Jugadas sin enviar: ${count}.`,
  resting: 'Podrás seguir cuando se envíen.',
  diverged: 'Esta ronda continuó en otro lugar. El tablero muestra ahora cómo está.',
  tooLate: 'Tus últimas jugadas llegaron tarde y no cuentan.',
  contestFailed: 'No ha funcionado. Vuelve a intentarlo más tarde.',
  leaderboard: 'Clasificación',
  rank: 'Puesto',
  highestTile: 'Ficha más alta',
  you: 'tú',
  noScores: 'Aún no hay puntuaciones.',
  showMore: 'Ver más',
}

/** Spanish, model-translated. */
export const es: Locale = {
  lang: 'es',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.', 5),
}
