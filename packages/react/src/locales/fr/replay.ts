import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Partie rejouée',
  replayKeys: 'Gauche et Droite changent de coup, Espace lance et met en pause.',
  replaySlider: 'Coup',
  moveOf: (move, moves) => `Coup ${move} sur ${moves}`,
  latestPosition: 'Dernière position',
  firstMove: 'Premier coup',
  previousMove: 'Coup précédent',
  nextMove: 'Coup suivant',
  lastMove: 'Dernier coup',
  play: 'Lecture',
  pause: 'Pause',
  replaySpeed: 'Vitesse',
  replayFailed: 'Impossible d’ouvrir cette partie.',
}
