import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = { up: 'in alto', down: 'in basso', left: 'a sinistra', right: 'a destra' }

export const game: GameLabels = {
  score: 'Punti',
  best: 'Record',
  newGame: 'Nuova partita',
  undo: 'Annulla',
  redo: 'Ripeti',
  keepPlaying: 'Continua',
  tryAgain: 'Riprova',
  won: 'Hai vinto!',
  over: 'Partita finita',
  wonAndOver: 'Hai vinto! Partita finita',
  rescue: 'Non è finita!',
  showBoard: 'Mostra la griglia',
  showResult: 'Mostra il risultato',
  directionPad: 'Direzioni',
  direction: (direction) => `Muovi ${WAYS[direction]}`,
  board: 'Gioco 2048',
  moveKeys: 'Le frecce o W, A, S, D muovono le tessere. Le tessere uguali si uniscono.',
  undoKeys: 'U annulla, Y ripete.',
  restartKey: 'R inizia una nuova partita.',
  readKey: 'B legge la griglia.',
  keepPlayingKey: 'Premi Invio per continuare.',
  table: 'Griglia',
  empty: 'vuota',
  tile: String,
  row: (row, cells) => `Riga ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Punti: ${score}.`,
  moved: (move) =>
    `Mossa ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Unioni: ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs} unioni, fino a ${highest}. `,
    ) +
    `Nuova tessera ${move.name(move.spawned.value)} in riga ${move.spawned.row + 1}, colonna ${move.spawned.column + 1}. ` +
    `Punti: ${move.score}.`,
  blocked: (direction) => `Impossibile muovere ${WAYS[direction]}.`,
  undone: 'Mossa annullata.',
  restarted: 'Nuova partita. Annulla riporta alla precedente.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Leggi la griglia',
  tileAt: (tile, row, column) => `${tile} in riga ${row}, colonna ${column}.`,
  cellsLeft: (count) =>
    count
      ? plural('it', count, { one: '# casella vuota.', other: '# caselle vuote.' })
      : 'La griglia è piena.',
  restore: 'Riprendi la partita',
  restored: 'Partita ripresa.',

  otherCopy: (score, moves) =>
    `C’è un’altra copia della partita: punteggio ${score}, ${plural('it', moves, { one: '# mossa', other: '# mosse' })}.`,
  switchCopy: 'Passa a questa',
  discardCopy: 'Eliminala',
  switchedCopy: 'Ora giochi l’altra copia.',
  discardedCopy: 'Copia eliminata.',
  saveFailed: 'Impossibile salvare la partita. Nuovo tentativo…',
  hideNotice: 'Nascondi',

  wall: 'muro',
  wallRule: 'I muri fermano le tessere.',
  slideKeys: 'Le frecce o W, A, S, D muovono le tessere.',
  fibonacciRule: 'Si uniscono due 1, e anche i numeri di Fibonacci consecutivi, come 2 e 3.',

  movesLeft: 'Mosse',
  time: 'Tempo',
  movesLeftIs: (count) => plural('it', count, { one: 'Resta # mossa.', other: 'Restano # mosse.' }),
  secondsLeftIs: (count) =>
    plural('it', count, { one: 'Resta # secondo.', other: 'Restano # secondi.' }),
  stuck: 'Nessuna tessera può muoversi.',
  outOfMoves: 'Mosse finite.',
  timeUp: 'Tempo scaduto.',
  ended: 'La partita è stata interrotta.',

  powerUps: 'Bonus',
  swap: 'Scambia',
  remove: 'Rimuovi',
  charges: (count) => plural('it', count, { one: 'ne resta #', other: 'ne restano #' }),
  earnedBy: (tile) => `+1 per ogni ${tile}`,
  earned: (powerUp) => `Bonus ottenuto: ${powerUp}.`,
  pickToSwap: 'Scegli due tessere da scambiare',
  pickToSwapWith: (tile) => `Con quale tessera scambiare ${tile}?`,
  pickToRemove: 'Scegli una tessera da rimuovere',
  pickKeys: 'Le frecce muovono, Invio sceglie, Esc annulla.',
  cannotPick: 'Non si può scegliere.',
  cancel: 'Annulla la scelta',
  cancelled: 'Scelta annullata.',
  swapped: (first, second) => `Scambiate le tessere ${first} e ${second}.`,
  removed: (tile) => `Rimossa la tessera ${tile}.`,

  topTile: (tile) => `Tessera più alta: ${tile}`,
  ladder: 'Ordine delle tessere',
  notReached: 'Non ancora raggiunta',
  share: 'Condividi',
  pictureSaved: 'Immagine salvata.',
}
