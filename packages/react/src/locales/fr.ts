import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'en haut', down: 'en bas', left: 'à gauche', right: 'à droite' }
const GRADES = {
  best: 'Meilleur',
  good: 'Bon',
  inaccuracy: 'Imprécis',
  mistake: 'Erreur',
  blunder: 'Gaffe',
}

const labels: AllLabels = {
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

  hint: 'Indice',
  hinted: (direction) => `Indice\u00a0: jouez ${WAYS[direction]}.`,
  autoplay: 'Jeu auto',
  stopAutoplay: 'Arrêter',
  speed: 'Vitesse du jeu auto',
  speedChoice: (speed) => (speed === Infinity ? 'Maximale' : `${speed} par seconde`),
  review: 'Analyser',
  stopReview: 'Arrêter l’analyse',
  reviewed: (agreed, moves) =>
    `${plural('fr', agreed, { one: '# coup', other: '# coups' })} sur ${moves} comme le moteur.`,
  turningPoint: (move, played, best) =>
    `Coup ${move}\u00a0: mieux valait jouer ${WAYS[best]} qu’${WAYS[played]}.`,

  accuracy: (percent) => `Précision ${percent}\u202f%`,
  grade: (grade) => GRADES[grade],
  chart: 'Le score, avec les erreurs et les moments clés',
  risksEnd: (played, percent) =>
    `Jouer ${WAYS[played]} bloque la grille dans ${percent}\u202f% des cas.`,
  leavesCorner: (played, tile) => `Jouer ${WAYS[played]} sort la tuile ${tile} de son coin.`,
  partsPair: (played, tile, other = tile) =>
    `Jouer ${WAYS[played]} sépare deux tuiles qui pouvaient fusionner\u00a0: ${tile} et ${other}.`,
  crowds: (played, left, instead) =>
    `Jouer ${WAYS[played]} laisse ${plural('fr', left, { one: '# case vide', other: '# cases vides' })} au lieu de ${instead}.`,
  ratedLower: (played, percent) =>
    `Jouer ${WAYS[played]} fait baisser de ${percent}\u00a0% la note du moteur.`,
  ignoresLimit: 'Le moteur ignore la limite de coups.',
  retry: 'Réessayer',
  findBetter: (move, played) => `Coup ${move}\u00a0: trouvez mieux que de jouer ${WAYS[played]}.`,
  goodTry: (direction) => `Oui, jouer ${WAYS[direction]} est un bon coup.`,
  badTry: (direction) => `Il y a mieux que de jouer ${WAYS[direction]}.`,
  nextMistake: 'Erreur suivante',
  close: 'Fermer',
  solverFailed: 'Le moteur n’a pas répondu. Vérifiez la connexion et réessayez.',

  loading: 'Chargement…',
  contestRules: 'Votre meilleure manche compte. Aucun coup ne s’annule.',
  triesLeft: 'Essais',
  playerName: 'Nom',
  start: 'Commencer',
  giveUp: 'Finir la manche',
  confirmGiveUp: 'Oui, finir',
  opensAt: (date) => `Ouverture\u00a0: ${date}.`,
  closesAt: (date) => `Clôture\u00a0: ${date}.`,
  contestClosed: 'Le concours est terminé.',
  signIn: 'Connectez-vous pour jouer.',
  noTries: 'Vous n’avez plus d’essai.',
  badName: 'Saisissez un nom de 40 caractères ordinaires au plus.',
  offline: 'Pas de connexion. Nouvelle tentative…',
  unsent: (count) => `Coups non envoyés\u00a0: ${count}.`,
  resting: 'Le jeu reprendra après leur envoi.',
  diverged: 'Cette manche a continué ailleurs. La grille montre où elle en est.',
  tooLate: 'Vos derniers coups sont arrivés trop tard pour compter.',
  contestFailed: 'Cela n’a pas fonctionné. Réessayez plus tard.',
  leaderboard: 'Classement',
  rank: 'Rang',
  highestTile: 'Meilleure tuile',
  you: 'vous',
  noScores: 'Pas encore de score.',
  showMore: 'Voir plus',
}

/** French, model-translated. */
export const fr: Locale = {
  lang: 'fr',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '\u202f'),
}
