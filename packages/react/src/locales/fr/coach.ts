import type { CoachLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Meilleur',
  good: 'Bon',
  inaccuracy: 'Imprécis',
  mistake: 'Erreur',
  blunder: 'Gaffe',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Jouer ${WAYS[played]} bloque la grille d’ici deux coups dans ${percent}\u202f% des cas.`,
  leavesCorner: (played, tile) => `Jouer ${WAYS[played]} sort la tuile ${tile} de son coin.`,
  missesCorner: (played, tile) =>
    `Jouer ${WAYS[played]} manque l’occasion de mettre la tuile ${tile} dans un coin.`,
  leavesEdge: (played, tile) =>
    `Jouer ${WAYS[played]} laisse la tuile ${tile} au milieu de la grille.`,
  forcesOut: (played, tile, percent) =>
    `Jouer ${WAYS[played]} force ensuite la tuile ${tile} hors de son coin dans ${percent}\u202f% des cas.`,
  loosensLine: (played, tile) =>
    `Jouer ${WAYS[played]} laisse glisser la ligne de la tuile ${tile}.`,
  breaksChain: (played, tiles) =>
    `Jouer ${WAYS[played]} laisse la chaîne ${tiles.join(', ')} brisée.`,
  trapsTile: (played, tile) =>
    `Jouer ${WAYS[played]} laisse la tuile ${tile} coincée entre de plus grandes.`,
  missesPair: (played, tile, other) =>
    `Jouer ${WAYS[played]} manque l’occasion d’aligner ${tile} et ${other}.`,
  leavesNoPair: (played) => `Jouer ${WAYS[played]} ne laisse aucune paire à fusionner.`,
  partsPair: (played, tile, other = tile) =>
    `Jouer ${WAYS[played]} sépare deux tuiles qui pouvaient fusionner\u00a0: ${tile} et ${other}.`,
  crowds: (played, left, instead) =>
    `Jouer ${WAYS[played]} laisse ${plural('fr', left, { one: '# case vide', other: '# cases vides' })} au lieu de ${instead}, après la nouvelle tuile.`,
  ratedLower: (played, percent) =>
    `Jouer ${WAYS[played]} fait baisser de ${percent}\u00a0% la note du moteur.`,
  ignoresLimit: 'Le moteur ignore la limite de coups.',
  retry: 'Réessayer',
  findBetter: (move, played) => `Coup ${move}\u00a0: trouvez mieux que de jouer ${WAYS[played]}.`,
  showAnswer: 'Voir la solution',
  goodTry: (direction) => `Oui, jouer ${WAYS[direction]} est un bon coup.`,
  badTry: (direction) => `Il y a mieux que de jouer ${WAYS[direction]}.`,
  nextMistake: 'Erreur suivante',
  close: 'Fermer',
  solverFailed: 'Le moteur n’a pas répondu. Vérifiez la connexion et réessayez.',
}
