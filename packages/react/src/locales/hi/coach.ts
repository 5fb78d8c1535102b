import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: 'सबसे अच्छी',
  good: 'अच्छी',
  inaccuracy: 'चूक',
  mistake: 'गलती',
  blunder: 'बड़ी गलती',
}

export const coach: CoachLabels = {
  hint: 'संकेत',
  hinted: (direction) => `संकेत: ${WAYS[direction]} चलें।`,
  autoplay: 'ऑटोप्ले',
  stopAutoplay: 'रोकें',
  speed: 'ऑटोप्ले की गति',
  speedChoice: (speed) => (speed === Infinity ? 'सबसे तेज़' : `${speed} प्रति सेकंड`),
  review: 'समीक्षा',
  stopReview: 'समीक्षा रोकें',
  reviewed: (agreed, moves) => `इंजन जैसी चालें: ${moves} में से ${agreed}।`,
  turningPoint: (move, played, best) => `चाल ${move}: ${WAYS[played]} से ${WAYS[best]} बेहतर था।`,

  accuracy: (percent) => `सटीकता ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: 'स्कोर, गलतियाँ और अहम मोड़',
  risksEnd: (played, percent) => `${WAYS[played]} चलने से ${percent}% बार बोर्ड अटक जाता है।`,
  risksEndSoon: (played, percent) =>
    `${WAYS[played]} चलने से ${percent}% बार बोर्ड अगली दो चालों में अटक जाता है।`,
  leavesCorner: (played, tile) => `${WAYS[played]} चलने से टाइल ${tile} कोने से हट जाती है।`,
  missesCorner: (played, tile) =>
    `${WAYS[played]} चलने से टाइल ${tile} को कोने में लाने का मौका छूट जाता है।`,
  leavesEdge: (played, tile) => `${WAYS[played]} चलने से टाइल ${tile} बोर्ड के बीच में रह जाती है।`,
  forcesOut: (played, tile, percent) =>
    `${WAYS[played]} चलने से ${percent}% बार टाइल ${tile} को कोने से हटाना पड़ता है।`,
  loosensLine: (played, tile) => `${WAYS[played]} चलने से टाइल ${tile} की कतार ढीली रह जाती है।`,
  breaksChain: (played, tiles) => `${WAYS[played]} चलने से कड़ी ${tiles.join(', ')} टूटी रह जाती है।`,
  trapsTile: (played, tile) => `${WAYS[played]} चलने से टाइल ${tile} बड़ी टाइलों के बीच फँस जाती है।`,
  missesPair: (played, tile, other) =>
    `${WAYS[played]} चलने से ${tile} और ${other} को कतार में लाने का मौका छूट जाता है।`,
  leavesNoPair: (played) => `${WAYS[played]} चलने से जुड़ सकने वाली कोई जोड़ी नहीं बचती।`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]} चलने से जुड़ सकने वाले ${tile} और ${other} अलग हो जाते हैं।`,
  crowds: (played, left, instead) =>
    `${WAYS[played]} चलने से नई टाइल के बाद खाली खाने: ${instead} की जगह ${left}।`,
  ratedLower: (played, percent) => `${WAYS[played]} चलने से इंजन बोर्ड को ${percent}% कम आँकता है।`,
  ignoresLimit: 'इंजन चालों की सीमा नहीं देखता।',
  retry: 'फिर कोशिश करें',
  findBetter: (move, played) => `चाल ${move}: ${WAYS[played]} से बेहतर चाल खोजें।`,
  showAnswer: 'जवाब दिखाएँ',
  goodTry: (direction) => `हाँ, ${WAYS[direction]} अच्छी चाल है।`,
  badTry: (direction) => `${WAYS[direction]} से बेहतर चाल है।`,
  nextMistake: 'अगली गलती',
  close: 'बंद करें',
  solverFailed: 'इंजन नहीं चला। कनेक्शन जाँचें और फिर कोशिश करें।',
}
