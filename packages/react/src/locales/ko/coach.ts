import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: '최선',
  good: '좋음',
  inaccuracy: '부정확',
  mistake: '실수',
  blunder: '큰 실수',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `${WAYS[played]}으로 이동하면 ${percent}% 확률로 두 수 안에 막힙니다.`,
  leavesCorner: (played, tile) => `${WAYS[played]}으로 이동하면 ${tile} 타일이 구석을 벗어납니다.`,
  missesCorner: (played, tile) =>
    `${WAYS[played]}으로 이동하면 ${tile} 타일을 구석에 둘 기회를 놓칩니다.`,
  leavesEdge: (played, tile) =>
    `${WAYS[played]}으로 이동하면 ${tile} 타일이 보드 가운데에 남습니다.`,
  forcesOut: (played, tile, percent) =>
    `${WAYS[played]}으로 이동하면 ${percent}% 확률로 다음 수에 ${tile} 타일이 구석을 벗어납니다.`,
  loosensLine: (played, tile) =>
    `${WAYS[played]}으로 이동하면 ${tile} 타일의 줄이 고정되지 않습니다.`,
  breaksChain: (played, tiles) =>
    `${WAYS[played]}으로 이동하면 ${tiles.join(', ')} 타일의 연결이 끊깁니다.`,
  trapsTile: (played, tile) =>
    `${WAYS[played]}으로 이동하면 ${tile} 타일이 큰 타일 사이에 갇힙니다.`,
  missesPair: (played, tile, other) =>
    `${WAYS[played]}으로 이동하면 ${tile}, ${other} 타일을 나란히 둘 기회를 놓칩니다.`,
  leavesNoPair: (played) => `${WAYS[played]}으로 이동하면 합칠 수 있는 타일이 남지 않습니다.`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]}으로 이동하면 합칠 수 있던 ${tile}, ${other} 타일이 떨어집니다.`,
  crowds: (played, left, instead) =>
    `${WAYS[played]}으로 이동하면 새 타일이 나온 뒤 빈칸이 ${instead}개가 아닌 ${left}개 남습니다.`,
  ratedLower: (played, percent) =>
    `${WAYS[played]}으로 이동하면 보드 평가가 ${percent}% 낮아집니다.`,
  ignoresLimit: '분석은 이동 제한을 고려하지 않습니다.',
  retry: '다시 도전',
  findBetter: (move, played) => `${move}수: ${WAYS[played]}보다 좋은 수를 찾으세요.`,
  showAnswer: '정답 보기',
  goodTry: (direction) => `맞습니다. ${WAYS[direction]}은 좋은 수입니다.`,
  badTry: (direction) => `${WAYS[direction]}보다 좋은 수가 있습니다.`,
  nextMistake: '다음 실수',
  close: '닫기',
  solverFailed: '분석하지 못했습니다. 연결을 확인하고 다시 시도하세요.',
}
