import type { GameLabels } from '../../labels'
import { merges } from '../merges'

export const WAYS = { up: '위쪽', down: '아래쪽', left: '왼쪽', right: '오른쪽' }

export const game: GameLabels = {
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

  otherCopy: (score, moves) => `이 게임의 다른 저장본이 있습니다. 점수 ${score}, 이동 ${moves}회.`,
  switchCopy: '전환',
  discardCopy: '삭제',
  switchedCopy: '다른 저장본으로 전환했습니다.',
  discardedCopy: '저장본을 삭제했습니다.',
  saveFailed: '게임을 저장하지 못했습니다. 다시 시도하는 중…',
  hideNotice: '숨기기',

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
}
