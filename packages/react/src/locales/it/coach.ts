import type { CoachLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Migliore',
  good: 'Buona',
  inaccuracy: 'Imprecisa',
  mistake: 'Errore',
  blunder: 'Svista',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Muovere ${WAYS[played]} blocca la griglia entro altre due mosse con probabilità ${percent}%.`,
  leavesCorner: (played, tile) =>
    `Muovere ${WAYS[played]} toglie la tessera ${tile} dal suo angolo.`,
  missesCorner: (played, tile) =>
    `Muovere ${WAYS[played]} perde l’occasione di portare la tessera ${tile} in un angolo.`,
  leavesEdge: (played, tile) =>
    `Muovere ${WAYS[played]} lascia la tessera ${tile} al centro della griglia.`,
  forcesOut: (played, tile, percent) =>
    `Muovere ${WAYS[played]} costringe a togliere la tessera ${tile} dal suo angolo con probabilità ${percent}%.`,
  loosensLine: (played, tile) =>
    `Muovere ${WAYS[played]} lascia scorrere la fila della tessera ${tile}.`,
  breaksChain: (played, tiles) =>
    `Muovere ${WAYS[played]} lascia spezzata la catena ${tiles.join(', ')}.`,
  trapsTile: (played, tile) =>
    `Muovere ${WAYS[played]} lascia la tessera ${tile} chiusa tra tessere più grandi.`,
  missesPair: (played, tile, other) =>
    `Muovere ${WAYS[played]} perde l’occasione di allineare ${tile} e ${other}.`,
  leavesNoPair: (played) => `Muovere ${WAYS[played]} non lascia tessere da unire.`,
  partsPair: (played, tile, other = tile) =>
    `Muovere ${WAYS[played]} separa due tessere che potevano unirsi: ${tile} e ${other}.`,
  crowds: (played, left, instead) =>
    `Muovere ${WAYS[played]} lascia ${plural('it', left, { one: '# casella vuota', other: '# caselle vuote' })} invece di ${instead}, dopo la nuova tessera.`,
  ratedLower: (played, percent) =>
    `Muovere ${WAYS[played]} abbassa la valutazione del motore (${percent}% in meno).`,
  ignoresLimit: 'Il motore ignora il limite di mosse.',
  retry: 'Riprova',
  findBetter: (move, played) => `Mossa ${move}: trova di meglio che muovere ${WAYS[played]}.`,
  showAnswer: 'Mostra la soluzione',
  goodTry: (direction) => `Sì, ${WAYS[direction]} è una buona mossa.`,
  badTry: (direction) => `C’è di meglio che muovere ${WAYS[direction]}.`,
  nextMistake: 'Errore successivo',
  close: 'Chiudi',
  solverFailed: 'Il motore non ha risposto. Controlla la connessione e riprova.',
}
