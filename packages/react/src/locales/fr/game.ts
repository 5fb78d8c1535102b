import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = { up: 'en haut', down: 'en bas', left: 'à gauche', right: 'à droite' }

export const game: GameLabels = {
  score: 'Score',
  best: 'Record',
  newGame: 'Nouvelle partie',
  undo: 'Annuler',
  redo: 'Rétablir',
  keepPlaying: 'Continuer',
  tryAgain: 'Rejouer',
  won: 'Gagné\u202f!',
  over: 'Partie terminée',
  wonAndOver: 'Gagné\u202f! Partie terminée',
  rescue: 'Ce n’est pas fini\u00a0!',
  showBoard: 'Voir la grille',
  showResult: 'Voir le résultat',
  directionPad: 'Directions',
  direction: (direction) => `Jouer ${WAYS[direction]}`,
  board: 'Jeu 2048',
  // The letter keys go by place, and are not W, A, S, D on a French keyboard.
  moveKeys: 'Les flèches font glisser les tuiles. Les tuiles égales fusionnent.',
  undoKeys: 'U annule, Y rétablit.',
  restartKey: 'R lance une nouvelle partie.',
  readKey: 'B lit la grille.',
  keepPlayingKey: 'Appuyez sur Entrée pour continuer.',
  table: 'Grille',
  empty: 'vide',
  tile: String,
  row: (row, cells) => `Ligne ${row}\u00a0: ${cells.join(', ')}.`,
  scoreIs: (score) => `Score ${score}.`,
  moved: (move) =>
    `Coup ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Fusion en ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs} fusions, jusqu’à ${highest}. `,
    ) +
    `Nouvelle tuile ${move.name(move.spawned.value)}, ligne ${move.spawned.row + 1}, colonne ${move.spawned.column + 1}. ` +
    `Score ${move.score}.`,
  blocked: (direction) => `Impossible de jouer ${WAYS[direction]}.`,
  undone: 'Coup annulé.',
  restarted: 'Nouvelle partie. Annuler ramène la précédente.',

  shortcut: (action, keys) => `${action}\u00a0: ${keys.join(', ')}.`,
  readBoard: 'Lire la grille',
  tileAt: (tile, row, column) => `${tile}, ligne ${row}, colonne ${column}.`,
  cellsLeft: (count) =>
    count
      ? plural('fr', count, { one: '# case vide.', other: '# cases vides.' })
      : 'La grille est pleine.',
  restore: 'Reprendre la partie',
  restored: 'Partie reprise.',

  otherCopy: (score, moves) =>
    `Il existe une autre copie de votre partie\u00a0: score ${score}, ${plural('fr', moves, { one: '# coup', other: '# coups' })}.`,
  switchCopy: 'Y passer',
  discardCopy: 'La supprimer',
  switchedCopy: 'Vous êtes sur l’autre copie.',
  discardedCopy: 'Copie supprimée.',
  saveFailed: 'La partie n’a pas pu être enregistrée. Nouvelle tentative…',
  hideNotice: 'Masquer',

  wall: 'mur',
  wallRule: 'Les murs arrêtent les tuiles.',
  slideKeys: 'Les flèches font glisser les tuiles.',
  fibonacciRule:
    'Deux 1 fusionnent, tout comme deux nombres de Fibonacci consécutifs, tels que 2 et 3.',

  movesLeft: 'Coups',
  time: 'Temps',
  movesLeftIs: (count) =>
    plural('fr', count, { one: 'Il reste # coup.', other: 'Il reste # coups.' }),
  secondsLeftIs: (count) =>
    plural('fr', count, { one: 'Il reste # seconde.', other: 'Il reste # secondes.' }),
  stuck: 'Aucune tuile ne peut bouger.',
  outOfMoves: 'Coups épuisés.',
  timeUp: 'Temps écoulé.',
  ended: 'La partie a été arrêtée.',

  powerUps: 'Bonus',
  swap: 'Échanger',
  remove: 'Retirer',
  charges: (count) => `il en reste ${count}`,
  earnedBy: (tile) => `+1 par ${tile}`,
  earned: (powerUp) => `Bonus gagné\u00a0: ${powerUp}.`,
  pickToSwap: 'Choisissez deux tuiles à échanger',
  pickToSwapWith: (tile) => `Choisissez la tuile à échanger avec ${tile}`,
  pickToRemove: 'Choisissez une tuile à retirer',
  pickKeys: 'Les flèches déplacent, Entrée choisit, Échap annule.',
  cannotPick: 'Choix impossible.',
  cancel: 'Annuler le choix',
  cancelled: 'Choix annulé.',
  swapped: (first, second) => `Tuile ${first} échangée avec ${second}.`,
  removed: (tile) => `Tuile ${tile} retirée.`,

  topTile: (tile) => `Meilleure tuile\u00a0: ${tile}`,
  ladder: 'Ordre des tuiles',
  notReached: 'Pas encore atteinte',
  share: 'Partager',
  pictureSaved: 'Image enregistrée.',
}
