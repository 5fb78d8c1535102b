import type { CoachLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Bester Zug',
  good: 'Gut',
  inaccuracy: 'Ungenau',
  mistake: 'Fehler',
  blunder: 'Patzer',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Der Zug ${WAYS[played]} verliert in ${percent} % der Fälle binnen zwei weiteren Zügen.`,
  leavesCorner: (played, tile) =>
    `Der Zug ${WAYS[played]} nimmt den Stein ${tile} aus seiner Ecke.`,
  missesCorner: (played, tile) =>
    `Der Zug ${WAYS[played]} verpasst es, den Stein ${tile} in eine Ecke zu bringen.`,
  leavesEdge: (played, tile) =>
    `Der Zug ${WAYS[played]} lässt den Stein ${tile} in der Mitte stehen.`,
  forcesOut: (played, tile, percent) =>
    `Der Zug ${WAYS[played]} zwingt den Stein ${tile} in ${percent} % der Fälle danach aus seiner Ecke.`,
  loosensLine: (played, tile) =>
    `Der Zug ${WAYS[played]} lässt die Reihe mit dem Stein ${tile} locker.`,
  breaksChain: (played, tiles) =>
    `Der Zug ${WAYS[played]} lässt die Kette ${tiles.join(', ')} unterbrochen.`,
  trapsTile: (played, tile) =>
    `Der Zug ${WAYS[played]} sperrt den Stein ${tile} zwischen größeren ein.`,
  missesPair: (played, tile, other) =>
    `Der Zug ${WAYS[played]} verpasst es, ${tile} und ${other} in eine Reihe zu bringen.`,
  leavesNoPair: (played) => `Der Zug ${WAYS[played]} lässt kein Paar zum Verschmelzen.`,
  partsPair: (played, tile, other = tile) =>
    `Der Zug ${WAYS[played]} trennt zwei Steine, die verschmelzen konnten: ${tile} und ${other}.`,
  crowds: (played, left, instead) =>
    `Der Zug ${WAYS[played]} lässt ${plural('de', left, { one: '# Feld', other: '# Felder' })} frei statt ${instead}, den neuen Stein eingerechnet.`,
  ratedLower: (played, percent) =>
    `Nach dem Zug ${WAYS[played]} bewertet der Computer das Feld ${percent}\u00a0% schlechter.`,
  ignoresLimit: 'Der Computer beachtet das Zuglimit nicht.',
  retry: 'Neuer Versuch',
  findBetter: (move, played) => `Zug ${move}: Was ist besser als ${WAYS[played]}?`,
  showAnswer: 'Lösung zeigen',
  goodTry: (direction) => `Ja, ${WAYS[direction]} ist ein guter Zug.`,
  badTry: (direction) => `Es gibt einen besseren Zug als ${WAYS[direction]}.`,
  nextMistake: 'Nächster Fehler',
  close: 'Schließen',
  solverFailed: 'Die Berechnung ist fehlgeschlagen. Verbindung prüfen und noch einmal versuchen.',
}
