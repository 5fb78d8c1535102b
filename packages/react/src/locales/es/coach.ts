import type { CoachLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Mejor',
  good: 'Buena',
  inaccuracy: 'Imprecisa',
  mistake: 'Error',
  blunder: 'Error grave',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Mover ${WAYS[played]} bloquea el tablero en dos jugadas más el ${percent} % de las veces.`,
  leavesCorner: (played, tile) => `Mover ${WAYS[played]} saca la ficha ${tile} de su esquina.`,
  missesCorner: (played, tile) =>
    `Mover ${WAYS[played]} pierde la ocasión de llevar la ficha ${tile} a una esquina.`,
  leavesEdge: (played, tile) =>
    `Mover ${WAYS[played]} deja la ficha ${tile} en el centro del tablero.`,
  forcesOut: (played, tile, percent) =>
    `Mover ${WAYS[played]} obliga a sacar la ficha ${tile} de su esquina el ${percent} % de las veces.`,
  loosensLine: (played, tile) => `Mover ${WAYS[played]} deja suelta la línea de la ficha ${tile}.`,
  breaksChain: (played, tiles) => `Mover ${WAYS[played]} deja rota la cadena ${tiles.join(', ')}.`,
  trapsTile: (played, tile) =>
    `Mover ${WAYS[played]} deja la ficha ${tile} atrapada entre fichas mayores.`,
  missesPair: (played, tile, other) =>
    `Mover ${WAYS[played]} pierde la ocasión de alinear ${tile} y ${other}.`,
  leavesNoPair: (played) => `Mover ${WAYS[played]} no deja fichas que puedan unirse.`,
  partsPair: (played, tile, other = tile) =>
    `Mover ${WAYS[played]} separa dos fichas que podían unirse: ${tile} y ${other}.`,
  crowds: (played, left, instead) =>
    `Mover ${WAYS[played]} deja ${plural('es', left, { one: '# casilla vacía', other: '# casillas vacías' })} en vez de ${instead}, tras la nueva ficha.`,
  ratedLower: (played, percent) =>
    `Tras mover ${WAYS[played]}, el motor valora el tablero un ${percent}\u00a0% menos.`,
  ignoresLimit: 'El motor ignora el límite de jugadas.',
  retry: 'Reintentar',
  findBetter: (move, played) => `Jugada ${move}: busca algo mejor que mover ${WAYS[played]}.`,
  showAnswer: 'Ver la solución',
  goodTry: (direction) => `Sí, mover ${WAYS[direction]} es una buena jugada.`,
  badTry: (direction) => `Hay algo mejor que mover ${WAYS[direction]}.`,
  nextMistake: 'Siguiente error',
  close: 'Cerrar',
  solverFailed: 'El motor ha fallado. Comprueba la conexión y vuelve a intentarlo.',
}
