import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'

const WAYS = { up: '위쪽', down: '아래쪽', left: '왼쪽', right: '오른쪽' }
const GRADES = {
  best: '최선',
  good: '좋음',
  inaccuracy: '부정확',
  mistake: '실수',
  blunder: '큰 실수',
}

const labels: AllLabels = {
  score: '점수',
  best: '최고 점수',
  newGame: '새 게임',
  undo: '실행 취소',
  redo: '다시 실행',
  keepPlaying: '계속하기',
  tryAgain: '다시 하기',
  won: '승리!',
  over: '게임 종료',
  wonAndOver: '승리! 게임 종료',
  directionPad: '방향',
  direction: (direction) => `${WAYS[direction]}으로 이동`,
  board: '2048 게임',
  moveKeys: '화살표 키나 W, A, S, D로 타일을 움직입니다. 같은 타일은 합쳐집니다.',
  undoKeys: 'U는 실행 취소, Y는 다시 실행입니다.',
  restartKey: 'R은 새 게임입니다.',
  readKey: 'B는 보드를 읽습니다.',
  keepPlayingKey: '계속하려면 Enter를 누르세요.',
  table: '보드',
  empty: '빈칸',
  tile: String,
  row: (row, cells) => `${row}행: ${cells.join(', ')}.`,
  scoreIs: (score) => `${score}점.`,
  moved: (move) =>
    `${WAYS[move.direction]}으로 이동. ` +
    merges(
      move,
      (tiles) => `합쳐서 ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs}쌍 합침, 최대 ${highest}. `,
    ) +
    `${move.spawned.row + 1}행 ${move.spawned.column + 1}열에 새 타일 ${move.name(move.spawned.value)}. ` +
    `${move.score}점.`,
  blocked: (direction) => `${WAYS[direction]}으로 이동할 수 없습니다.`,
  undone: '실행을 취소했습니다.',
  restarted: '새 게임입니다. 실행 취소로 이전 게임에 돌아갑니다.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: '보드 읽기',
  tileAt: (tile, row, column) => `${row}행 ${column}열, ${tile}.`,
  cellsLeft: (count) => (count ? `빈칸 ${count}개.` : '빈칸이 없습니다.'),
  restore: '이전 게임 복원',
  restored: '게임을 복원했습니다.',

  wall: '벽',
  wallRule: '타일은 벽에서 멈춥니다.',
  slideKeys: '화살표 키나 W, A, S, D로 타일을 움직입니다.',
  fibonacciRule: '1과 1, 그리고 2와 3처럼 이웃한 피보나치 수가 합쳐집니다.',

  movesLeft: '남은 이동',
  time: '시간',
  movesLeftIs: (count) => `${count}번 남았습니다.`,
  secondsLeftIs: (count) => `${count}초 남았습니다.`,
  stuck: '움직일 타일이 없습니다.',
  outOfMoves: '남은 이동이 없습니다.',
  timeUp: '시간이 다 되었습니다.',
  ended: '게임을 끝냈습니다.',

  powerUps: '아이템',
  swap: '교환',
  remove: '제거',
  charges: (count) => `${count}개 남음`,
  earnedBy: (tile) => `${tile}마다 +1`,
  earned: (powerUp) => `${powerUp} 획득.`,
  pickToSwap: '교환할 타일 두 개를 선택하세요',
  pickToSwapWith: (tile) => `${tile} 타일과 교환할 타일을 선택하세요`,
  pickToRemove: '제거할 타일을 선택하세요',
  pickKeys: '화살표 키는 이동, Enter는 선택, Escape는 취소입니다.',
  cannotPick: '선택할 수 없습니다.',
  cancel: '취소',
  cancelled: '취소했습니다.',
  swapped: (first, second) => `${first}, ${second} 타일을 교환했습니다.`,
  removed: (tile) => `${tile} 타일을 제거했습니다.`,

  topTile: (tile) => `최고 타일: ${tile}`,
  ladder: '타일 순서',
  notReached: '아직 도달하지 않음',
  share: '공유',
  pictureSaved: '이미지를 저장했습니다.',

  hint: '힌트',
  hinted: (direction) => `힌트: ${WAYS[direction]}으로 이동.`,
  autoplay: '자동 플레이',
  stopAutoplay: '중지',
  speed: '자동 플레이 속도',
  speedChoice: (speed) => (speed === Infinity ? '최고 속도' : `초당 ${speed}번`),
  review: '분석',
  stopReview: '분석 중지',
  reviewed: (agreed, moves) => `${moves}수 중 ${agreed}수가 최선의 수입니다.`,
  turningPoint: (move, played, best) =>
    `${move}수: ${WAYS[played]}보다 ${WAYS[best]}이 좋았습니다.`,

  accuracy: (percent) => `정확도 ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: '점수와 실수, 승부처',
  risksEnd: (played, percent) => `${WAYS[played]}으로 이동하면 ${percent}% 확률로 막힙니다.`,
  leavesCorner: (played, tile) => `${WAYS[played]}으로 이동하면 ${tile} 타일이 구석을 벗어납니다.`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]}으로 이동하면 합칠 수 있던 ${tile}, ${other} 타일이 떨어집니다.`,
  crowds: (played, left, instead) =>
    `${WAYS[played]}으로 이동하면 빈칸이 ${instead}개가 아닌 ${left}개 남습니다.`,
  ratedLower: (played, percent) =>
    `${WAYS[played]}으로 이동하면 보드 평가가 ${percent}% 낮아집니다.`,
  ignoresLimit: '분석은 이동 제한을 고려하지 않습니다.',
  retry: '다시 도전',
  findBetter: (move, played) => `${move}수: ${WAYS[played]}보다 좋은 수를 찾으세요.`,
  goodTry: (direction) => `맞습니다. ${WAYS[direction]}은 좋은 수입니다.`,
  badTry: (direction) => `${WAYS[direction]}보다 좋은 수가 있습니다.`,
  nextMistake: '다음 실수',
  close: '닫기',
  solverFailed: '분석하지 못했습니다. 연결을 확인하고 다시 시도하세요.',

  loading: '불러오는 중…',
  contestRules: '최고 라운드가 기록됩니다. 되돌릴 수 없습니다.',
  triesLeft: '남은 기회',
  playerName: '이름',
  start: '시작',
  giveUp: '라운드 종료',
  confirmGiveUp: '네, 종료합니다',
  opensAt: (date) => `시작: ${date}`,
  closesAt: (date) => `종료: ${date}`,
  contestClosed: '대회가 끝났습니다.',
  signIn: '플레이하려면 로그인하세요.',
  noTries: '남은 기회가 없습니다.',
  badName: '일반 문자로 40자 이내의 이름을 입력하세요.',
  offline: '연결이 없습니다. 다시 시도하는 중…',
  unsent: (count) => `전송되지 않은 이동: ${count}.`,
  resting: '전송되면 계속할 수 있습니다.',
  diverged: '이 라운드는 다른 곳에서 진행되었습니다. 현재 상태를 표시합니다.',
  tooLate: '마지막 이동은 늦게 도착해 기록되지 않습니다.',
  contestFailed: '실패했습니다. 나중에 다시 시도하세요.',
  leaderboard: '순위표',
  rank: '순위',
  highestTile: '최고 타일',
  you: '나',
  noScores: '아직 점수가 없습니다.',
  showMore: '더 보기',
}

/** Korean, model-translated. */
export const ko: Locale = {
  lang: 'ko',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, ','),
}
