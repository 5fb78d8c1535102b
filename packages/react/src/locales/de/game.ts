import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = {
  up: 'nach oben',
  down: 'nach unten',
  left: 'nach links',
  right: 'nach rechts',
}

export const game: GameLabels = {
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
  rescue: 'Noch nicht vorbei!',
  showBoard: 'Spielfeld zeigen',
  showResult: 'Ergebnis zeigen',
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

  otherCopy: (score, moves) =>
    `Es gibt einen anderen Spielstand: ${score} Punkte, ${plural('de', moves, { one: '# Zug', other: '# Züge' })}.`,
  switchCopy: 'Wechseln',
  discardCopy: 'Verwerfen',
  switchedCopy: 'Zum anderen Spielstand gewechselt.',
  discardedCopy: 'Spielstand verworfen.',
  saveFailed: 'Das Spiel konnte nicht gespeichert werden. Neuer Versuch…',
  hideNotice: 'Ausblenden',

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
}
