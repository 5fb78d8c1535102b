import type { AllLabels, Locale } from '../labels'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = { up: 'ऊपर', down: 'नीचे', left: 'बाएँ', right: 'दाएँ' }
const GRADES = {
  best: 'सबसे अच्छी',
  good: 'अच्छी',
  inaccuracy: 'चूक',
  mistake: 'गलती',
  blunder: 'बड़ी गलती',
}

const labels: AllLabels = {
  score: 'स्कोर',
  best: 'रिकॉर्ड',
  newGame: 'नया खेल',
  undo: 'वापस लें',
  redo: 'दोहराएँ',
  keepPlaying: 'खेलते रहें',
  tryAgain: 'फिर खेलें',
  won: 'आप जीत गए!',
  over: 'खेल खत्म',
  wonAndOver: 'आप जीत गए! खेल खत्म',
  directionPad: 'दिशाएँ',
  direction: (direction) => `${WAYS[direction]} चलें`,
  board: '2048 खेल',
  moveKeys: 'तीर कुंजियों या W, A, S, D से टाइलें चलती हैं। समान टाइलें जुड़ती हैं।',
  undoKeys: 'U से वापस लें, Y से दोहराएँ।',
  restartKey: 'R से नया खेल।',
  readKey: 'B से बोर्ड सुनें।',
  keepPlayingKey: 'खेलते रहने के लिए Enter दबाएँ।',
  table: 'बोर्ड',
  empty: 'खाली',
  tile: String,
  row: (row, cells) => `पंक्ति ${row}: ${cells.join(', ')}।`,
  scoreIs: (score) => `स्कोर ${score}।`,
  moved: (move) =>
    `चाल ${WAYS[move.direction]}। ` +
    merges(
      move,
      (tiles) => `जुड़कर ${tiles.join(', ')}। `,
      (pairs, highest) => `${pairs} जोड़े जुड़े, ${highest} तक। `,
    ) +
    `नई टाइल ${move.name(move.spawned.value)}, पंक्ति ${move.spawned.row + 1}, स्तंभ ${move.spawned.column + 1}। ` +
    `स्कोर ${move.score}।`,
  blocked: (direction) => `${WAYS[direction]} नहीं चल सकते।`,
  undone: 'चाल वापस ली।',
  restarted: 'नया खेल। वापस लेने पर पिछला खेल लौटेगा।',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}।`,
  readBoard: 'बोर्ड सुनें',
  tileAt: (tile, row, column) => `${tile}, पंक्ति ${row}, स्तंभ ${column}।`,
  cellsLeft: (count) =>
    count ? plural('hi', count, { one: '# खाना खाली।', other: '# खाने खाली।' }) : 'बोर्ड भर गया।',
  restore: 'पिछला खेल लौटाएँ',
  restored: 'पिछला खेल लौट आया।',

  wall: 'दीवार',
  wallRule: 'दीवारें टाइलों को रोकती हैं।',
  slideKeys: 'तीर कुंजियों या W, A, S, D से टाइलें चलती हैं।',
  fibonacciRule: 'दो 1 जुड़ते हैं, और लगातार फ़िबोनाची संख्याएँ भी, जैसे 2 और 3।',

  movesLeft: 'बाकी चालें',
  time: 'समय',
  movesLeftIs: (count) => plural('hi', count, { one: '# चाल बाकी।', other: '# चालें बाकी।' }),
  secondsLeftIs: (count) => `${count} सेकंड बाकी।`,
  stuck: 'कोई टाइल नहीं चल सकती।',
  outOfMoves: 'चालें खत्म।',
  timeUp: 'समय खत्म।',
  ended: 'खेल रोक दिया गया।',

  powerUps: 'पावर-अप',
  swap: 'बदलें',
  remove: 'हटाएँ',
  charges: (count) => `${count} बाकी`,
  earnedBy: (tile) => `हर ${tile} पर +1`,
  earned: (powerUp) => `मिला: ${powerUp}।`,
  pickToSwap: 'बदलने के लिए दो टाइलें चुनें',
  pickToSwapWith: (tile) => `${tile} को किस टाइल से बदलें?`,
  pickToRemove: 'हटाने के लिए टाइल चुनें',
  pickKeys: 'तीर कुंजियों से चलें, Enter से चुनें, Escape से रद्द करें।',
  cannotPick: 'नहीं चुन सकते।',
  cancel: 'रद्द करें',
  cancelled: 'रद्द किया।',
  swapped: (first, second) => `${first} और ${second} की जगह बदली।`,
  removed: (tile) => `टाइल ${tile} हटाई।`,

  topTile: (tile) => `सबसे बड़ी टाइल: ${tile}`,
  ladder: 'टाइलों का क्रम',
  notReached: 'अभी नहीं मिली',
  share: 'शेयर करें',
  pictureSaved: 'तस्वीर सहेजी गई।',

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
  leavesCorner: (played, tile) => `${WAYS[played]} चलने से टाइल ${tile} कोने से हट जाती है।`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]} चलने से जुड़ सकने वाले ${tile} और ${other} अलग हो जाते हैं।`,
  crowds: (played, left, instead) => `${WAYS[played]} चलने से खाली खाने: ${instead} की जगह ${left}।`,
  ratedLower: (played, percent) => `${WAYS[played]} चलने से इंजन बोर्ड को ${percent}% कम आँकता है।`,
  ignoresLimit: 'इंजन चालों की सीमा नहीं देखता।',
  retry: 'फिर कोशिश करें',
  findBetter: (move, played) => `चाल ${move}: ${WAYS[played]} से बेहतर चाल खोजें।`,
  goodTry: (direction) => `हाँ, ${WAYS[direction]} अच्छी चाल है।`,
  badTry: (direction) => `${WAYS[direction]} से बेहतर चाल है।`,
  nextMistake: 'अगली गलती',
  close: 'बंद करें',
  solverFailed: 'इंजन नहीं चला। कनेक्शन जाँचें और फिर कोशिश करें।',
}

/** Hindi, model-translated. */
export const hi: Locale = {
  lang: 'hi',
  dir: 'ltr',
  labels,
  // The last three digits, and pairs before them: 1,23,456.
  formatNumber: (value) => String(value).replace(/\B(?=(\d{2})*\d{3}$)/g, ','),
}
