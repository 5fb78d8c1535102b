import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'in alto', down: 'in basso', left: 'a sinistra', right: 'a destra' }
const GRADES = {
  best: 'Migliore',
  good: 'Buona',
  inaccuracy: 'Imprecisa',
  mistake: 'Errore',
  blunder: 'Svista',
}

const labels: AllLabels = {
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

  hint: 'Aiuto',
  hinted: (direction) => `Aiuto: muovi ${WAYS[direction]}.`,
  autoplay: 'Automatico',
  stopAutoplay: 'Ferma',
  speed: 'Velocità del gioco automatico',
  speedChoice: (speed) => (speed === Infinity ? 'Massima' : `${speed} al secondo`),
  review: 'Analizza',
  stopReview: 'Ferma l’analisi',
  reviewed: (agreed, moves) =>
    `${plural('it', agreed, { one: '# mossa', other: '# mosse' })} su ${moves} come il motore.`,
  turningPoint: (move, played, best) => `Mossa ${move}: meglio ${WAYS[best]} che ${WAYS[played]}.`,

  accuracy: (percent) => `Precisione ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: 'I punti, con errori e momenti chiave',
  risksEnd: (played, percent) =>
    `Muovere ${WAYS[played]} blocca la griglia con probabilità ${percent}%.`,
  leavesCorner: (played, tile) =>
    `Muovere ${WAYS[played]} toglie la tessera ${tile} dal suo angolo.`,
  partsPair: (played, tile, other = tile) =>
    `Muovere ${WAYS[played]} separa due tessere che potevano unirsi: ${tile} e ${other}.`,
  crowds: (played, left, instead) =>
    `Muovere ${WAYS[played]} lascia ${plural('it', left, { one: '# casella vuota', other: '# caselle vuote' })} invece di ${instead}.`,
  ratedLower: (played, percent) =>
    `Muovere ${WAYS[played]} abbassa la valutazione del motore (${percent}% in meno).`,
  ignoresLimit: 'Il motore ignora il limite di mosse.',
  retry: 'Riprova',
  findBetter: (move, played) => `Mossa ${move}: trova di meglio che muovere ${WAYS[played]}.`,
  goodTry: (direction) => `Sì, ${WAYS[direction]} è una buona mossa.`,
  badTry: (direction) => `C’è di meglio che muovere ${WAYS[direction]}.`,
  nextMistake: 'Errore successivo',
  close: 'Chiudi',
  solverFailed: 'Il motore non ha risposto. Controlla la connessione e riprova.',

  loading: 'Caricamento…',
  contestRules: 'Conta la tua partita migliore. Non si può annullare.',
  triesLeft: 'Tentativi',
  playerName: 'Nome',
  start: 'Inizia',
  giveUp: 'Termina partita',
  confirmGiveUp: 'Sì, termina',
  opensAt: (date) => `Apertura: ${date}.`,
  closesAt: (date) => `Chiusura: ${date}.`,
  contestClosed: 'La gara è chiusa.',
  signIn: 'Accedi per giocare.',
  noTries: 'Non hai più tentativi.',
  badName: 'Scrivi un nome di al massimo 40 caratteri comuni.',
  offline: 'Nessuna connessione. Nuovo tentativo…',
  unsent: (count) => `Mosse non inviate: ${count}.`,
  resting: 'Il gioco riprende dopo l’invio.',
  diverged: 'Questa partita è proseguita altrove. Ora la vedi com’è.',
  tooLate: 'Le ultime mosse sono arrivate troppo tardi e non contano.',
  contestFailed: 'Non ha funzionato. Riprova più tardi.',
  leaderboard: 'Classifica',
  rank: 'Posto',
  highestTile: 'Tessera più alta',
  you: 'tu',
  noScores: 'Ancora nessun punteggio.',
  showMore: 'Mostra altri',
}

/** Italian, model-translated. */
export const it: Locale = {
  lang: 'it',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.', 5),
}
