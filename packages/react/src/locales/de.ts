import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'nach oben', down: 'nach unten', left: 'nach links', right: 'nach rechts' }
const GRADES = {
  best: 'Bester Zug',
  good: 'Gut',
  inaccuracy: 'Ungenau',
  mistake: 'Fehler',
  blunder: 'Patzer',
}

const labels: AllLabels = {
  score: 'Punkte',
  best: 'Rekord',
  newGame: 'Neues Spiel',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  keepPlaying: 'Weiterspielen',
  tryAgain: 'Noch einmal',
  won: 'Gewonnen!',
  over: 'Spiel vorbei',
  wonAndOver: 'Gewonnen! Spiel vorbei',
  directionPad: 'Richtungen',
  direction: (direction) => `Zug ${WAYS[direction]}`,
  board: 'Spiel 2048',
  moveKeys: 'Pfeiltasten oder W, A, S, D schieben die Steine. Gleiche Steine verschmelzen.',
  undoKeys: 'U macht rückgängig, Y wiederholt.',
  restartKey: 'R beginnt ein neues Spiel.',
  readKey: 'B liest das Spielfeld vor.',
  keepPlayingKey: 'Mit Enter weiterspielen.',
  table: 'Spielfeld',
  empty: 'leer',
  tile: String,
  row: (row, cells) => `Zeile ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Punkte: ${score}.`,
  moved: (move) =>
    `Zug ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Verschmolzen zu ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs} Paare verschmolzen, bis ${highest}. `,
    ) +
    `Neu: ${move.name(move.spawned.value)} in Zeile ${move.spawned.row + 1}, Spalte ${move.spawned.column + 1}. ` +
    `Punkte: ${move.score}.`,
  blocked: (direction) => `Kein Zug ${WAYS[direction]}.`,
  undone: 'Rückgängig gemacht.',
  restarted: 'Neues Spiel. Rückgängig holt das letzte zurück.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Spielfeld vorlesen',
  tileAt: (tile, row, column) => `${tile} in Zeile ${row}, Spalte ${column}.`,
  cellsLeft: (count) =>
    count
      ? plural('de', count, { one: '# Feld frei.', other: '# Felder frei.' })
      : 'Das Spielfeld ist voll.',
  restore: 'Letztes Spiel zurückholen',
  restored: 'Spiel zurückgeholt.',

  wall: 'Mauer',
  wallRule: 'Mauern halten die Steine auf.',
  slideKeys: 'Pfeiltasten oder W, A, S, D schieben die Steine.',
  fibonacciRule: 'Zwei Einsen verschmelzen, ebenso benachbarte Fibonacci-Zahlen wie 2 und 3.',

  movesLeft: 'Züge übrig',
  time: 'Zeit',
  movesLeftIs: (count) => plural('de', count, { one: 'Noch # Zug.', other: 'Noch # Züge.' }),
  secondsLeftIs: (count) =>
    plural('de', count, { one: 'Noch # Sekunde.', other: 'Noch # Sekunden.' }),
  stuck: 'Kein Zug möglich.',
  outOfMoves: 'Keine Züge übrig.',
  timeUp: 'Die Zeit ist um.',
  ended: 'Das Spiel wurde beendet.',

  powerUps: 'Extras',
  swap: 'Tauschen',
  remove: 'Entfernen',
  charges: (count) => `${count} übrig`,
  earnedBy: (tile) => `+1 für jeden Stein ${tile}`,
  earned: (powerUp) => `Verdient: ${powerUp}.`,
  pickToSwap: 'Zwei Steine zum Tauschen wählen',
  pickToSwapWith: (tile) => `${tile} mit welchem Stein tauschen?`,
  pickToRemove: 'Stein zum Entfernen wählen',
  pickKeys: 'Pfeiltasten bewegen, Enter wählt, Escape bricht ab.',
  cannotPick: 'Nicht wählbar.',
  cancel: 'Abbrechen',
  cancelled: 'Abgebrochen.',
  swapped: (first, second) => `${first} und ${second} getauscht.`,
  removed: (tile) => `${tile} entfernt.`,

  topTile: (tile) => `Höchster Stein: ${tile}`,
  ladder: 'Reihenfolge der Steine',
  notReached: 'Noch nicht erreicht',
  share: 'Teilen',
  pictureSaved: 'Bild gespeichert.',

  hint: 'Tipp',
  hinted: (direction) => `Tipp: ${WAYS[direction]}.`,
  autoplay: 'Automatik',
  stopAutoplay: 'Stopp',
  speed: 'Tempo der Automatik',
  speedChoice: (speed) => (speed === Infinity ? 'Maximal' : `${speed} pro Sekunde`),
  review: 'Analyse',
  stopReview: 'Analyse stoppen',
  reviewed: (agreed, moves) => `Züge wie der Computer: ${agreed} von ${moves}.`,
  turningPoint: (move, played, best) =>
    `Zug ${move}: ${WAYS[best]} war besser als ${WAYS[played]}.`,

  accuracy: (percent) => `Genauigkeit ${percent} %`,
  grade: (grade) => GRADES[grade],
  chart: 'Die Punkte, mit Fehlern und Wendepunkten',
  risksEnd: (played, percent) =>
    `Der Zug ${WAYS[played]} verliert in ${percent} % der Fälle sofort.`,
  leavesCorner: (played, tile) =>
    `Der Zug ${WAYS[played]} nimmt den Stein ${tile} aus seiner Ecke.`,
  partsPair: (played, tile, other = tile) =>
    `Der Zug ${WAYS[played]} trennt zwei Steine, die verschmelzen konnten: ${tile} und ${other}.`,
  crowds: (played, left, instead) =>
    `Der Zug ${WAYS[played]} lässt ${plural('de', left, { one: '# Feld', other: '# Felder' })} frei statt ${instead}.`,
  ratedLower: (played, percent) =>
    `Nach dem Zug ${WAYS[played]} bewertet der Computer das Feld ${percent}\u00a0% schlechter.`,
  ignoresLimit: 'Der Computer beachtet das Zuglimit nicht.',
  retry: 'Neuer Versuch',
  findBetter: (move, played) => `Zug ${move}: Was ist besser als ${WAYS[played]}?`,
  goodTry: (direction) => `Ja, ${WAYS[direction]} ist ein guter Zug.`,
  badTry: (direction) => `Es gibt einen besseren Zug als ${WAYS[direction]}.`,
  nextMistake: 'Nächster Fehler',
  close: 'Schließen',
  solverFailed: 'Die Berechnung ist fehlgeschlagen. Verbindung prüfen und noch einmal versuchen.',

  loading: 'Lädt…',
  contestRules: 'Die beste Runde zählt. Kein Zug lässt sich zurücknehmen.',
  triesLeft: 'Versuche',
  playerName: 'Name',
  start: 'Start',
  giveUp: 'Runde beenden',
  confirmGiveUp: 'Ja, beenden',
  opensAt: (date) => `Beginn: ${date}.`,
  closesAt: (date) => `Ende: ${date}.`,
  contestClosed: 'Der Wettbewerb ist beendet.',
  signIn: 'Zum Spielen anmelden.',
  noTries: 'Keine Versuche übrig.',
  badName: 'Einen Namen aus bis zu 40 üblichen Zeichen eingeben.',
  offline: 'Keine Verbindung. Neuer Versuch läuft…',
  unsent: (count) => `Noch nicht gesendete Züge: ${count}.`,
  resting: 'Danach geht es weiter.',
  diverged: 'Diese Runde wurde anderswo fortgesetzt. Das Spielfeld zeigt jetzt ihren Stand.',
  tooLate: 'Die letzten Züge kamen zu spät an und zählen nicht.',
  contestFailed: 'Das hat nicht geklappt. Später noch einmal versuchen.',
  leaderboard: 'Rangliste',
  rank: 'Platz',
  highestTile: 'Höchster Stein',
  you: 'du',
  noScores: 'Noch keine Ergebnisse.',
  showMore: 'Mehr anzeigen',
}

/** German, model-translated. */
export const de: Locale = {
  lang: 'de',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.'),
}
