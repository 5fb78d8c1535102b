import type { CoachLabels, SolverLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Bester Zug',
  good: 'Gut',
  inaccuracy: 'Ungenau',
  mistake: 'Fehler',
  blunder: 'Patzer',
}

export const coach: SolverLabels & CoachLabels = {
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
}
