import { Board2048, type Game2048Props, type Labels, type SolverLabels } from '@2048/react'
import { AutoplayButton, AutoplaySpeed, HintButton, Review } from '@2048/react/solver'
import '@2048/react/styles.css'

const WAYS = { up: 'arriba', down: 'abajo', left: 'a la izquierda', right: 'a la derecha' }

// The full type makes a missing string a compile error. The prop itself takes any subset.
const SPANISH: Labels & SolverLabels = {
  score: 'Puntos',
  best: 'Récord',
  newGame: 'Nueva partida',
  undo: 'Deshacer',
  redo: 'Rehacer',
  keepPlaying: 'Seguir jugando',
  tryAgain: 'Volver a intentarlo',
  won: '¡Has ganado!',
  over: 'Fin de la partida',
  wonAndOver: '¡Has ganado! Fin de la partida',
  directionPad: 'Direcciones',
  direction: (direction) => `Mover ${WAYS[direction]}`,
  board: 'Juego 2048',
  moveKeys: 'Las flechas o W, A, S, D deslizan las fichas. Las fichas iguales se unen.',
  undoKeys: 'U deshace, Y rehace.',
  restartKey: 'R empieza una partida nueva.',
  readKey: 'B lee el tablero.',
  keepPlayingKey: 'Pulsa Intro para seguir jugando.',
  table: 'Tablero',
  empty: 'vacía',
  tile: (value) => value.toLocaleString('es'),
  row: (row, cells) => `Fila ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `${score} puntos.`,
  moved: ({ direction, merged, spawned, score }) =>
    `Has movido ${WAYS[direction]}. ` +
    (merged.length ? `Has formado ${merged.join(', ')}. ` : '') +
    `Nuevo ${spawned.value} en la fila ${spawned.row + 1}, columna ${spawned.column + 1}. ` +
    `${score} puntos.`,
  blocked: (direction) => `No se puede mover ${WAYS[direction]}.`,
  undone: 'Jugada deshecha.',
  restarted: 'Nueva partida. Deshacer recupera la anterior.',

  hint: 'Pista',
  hinted: (direction) => `Pista: mueve ${WAYS[direction]}.`,
  autoplay: 'Juego automático',
  stopAutoplay: 'Parar',
  speed: 'Velocidad del juego automático',
  speedChoice: (speed) => (speed === Infinity ? 'Al máximo' : `${speed} por segundo`),
  review: 'Analizar',
  stopReview: 'Parar el análisis',
  reviewed: (agreed, moves) => `${agreed} de ${moves} jugadas coinciden con el motor.`,
  turningPoint: (move, played, best) =>
    `Jugada ${move}: era mejor mover ${WAYS[best]} que ${WAYS[played]}.`,
}

// `lang` gives a screen reader the right voice.
export function Spanish(props: Game2048Props) {
  return (
    <Board2048 {...props} lang="es" labels={SPANISH}>
      <HintButton />
      <AutoplayButton />
      <AutoplaySpeed />
      <Review />
    </Board2048>
  )
}
