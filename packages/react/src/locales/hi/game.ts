import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = { up: 'ऊपर', down: 'नीचे', left: 'बाएँ', right: 'दाएँ' }

export const game: GameLabels = {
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
  rescue: 'खेल अभी बाकी है!',
  showBoard: 'बोर्ड देखें',
  showResult: 'नतीजा देखें',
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

  otherCopy: (score, moves) =>
    `आपके खेल की एक और कॉपी है: स्कोर ${score}, ${plural('hi', moves, { one: '# चाल', other: '# चालें' })}।`,
  switchCopy: 'उस पर जाएँ',
  discardCopy: 'उसे हटाएँ',
  switchedCopy: 'अब दूसरी कॉपी खुली है।',
  discardedCopy: 'कॉपी हटा दी गई।',
  saveFailed: 'आपका खेल सहेजा नहीं जा सका। फिर कोशिश हो रही है…',
  hideNotice: 'छिपाएँ',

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
}
