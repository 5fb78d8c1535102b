import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: '最佳',
  good: '好棋',
  inaccuracy: '不精确',
  mistake: '失误',
  blunder: '严重失误',
}

export const coach: CoachLabels = {
  hint: '提示',
  hinted: (direction) => `提示：${WAYS[direction]}移动。`,
  autoplay: '自动游戏',
  stopAutoplay: '停止',
  speed: '自动游戏速度',
  speedChoice: (speed) => (speed === Infinity ? '最快' : `每秒 ${speed} 步`),
  review: '复盘',
  stopReview: '停止复盘',
  reviewed: (agreed, moves) => `${moves} 步中有 ${agreed} 步与引擎一致。`,
  turningPoint: (move, played, best) => `第 ${move} 步：${WAYS[best]}比${WAYS[played]}更好。`,

  accuracy: (percent) => `准确率 ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: '得分、失误与转折点',
  risksEnd: (played, percent) => `${WAYS[played]}移动有 ${percent}% 的概率无路可走。`,
  risksEndSoon: (played, percent) => `${WAYS[played]}移动有 ${percent}% 的概率在两步内无路可走。`,
  leavesCorner: (played, tile) => `${WAYS[played]}移动会让 ${tile} 离开角落。`,
  missesCorner: (played, tile) => `${WAYS[played]}移动会错过把 ${tile} 放进角落的机会。`,
  leavesEdge: (played, tile) => `${WAYS[played]}移动会把 ${tile} 留在棋盘中间。`,
  forcesOut: (played, tile, percent) =>
    `${WAYS[played]}移动有 ${percent}% 的概率迫使 ${tile} 下一步离开角落。`,
  loosensLine: (played, tile) => `${WAYS[played]}移动会让 ${tile} 所在的一排松动。`,
  breaksChain: (played, tiles) => `${WAYS[played]}移动会让 ${tiles.join('、')} 连不起来。`,
  trapsTile: (played, tile) => `${WAYS[played]}移动会让 ${tile} 困在大方块之间。`,
  missesPair: (played, tile, other) =>
    `${WAYS[played]}移动会错过让 ${tile} 和 ${other} 对齐的机会。`,
  leavesNoPair: (played) => `${WAYS[played]}移动后没有可合并的方块。`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]}移动会分开本可合并的 ${tile} 和 ${other}。`,
  crowds: (played, left, instead) =>
    `${WAYS[played]}移动并出现新方块后只剩 ${left} 个空格，而不是 ${instead} 个。`,
  ratedLower: (played, percent) => `${WAYS[played]}移动会让局面评分降低 ${percent}%。`,
  ignoresLimit: '引擎不考虑步数限制。',
  retry: '再试一次',
  findBetter: (move, played) => `第 ${move} 步：找出比${WAYS[played]}更好的走法。`,
  showAnswer: '查看答案',
  goodTry: (direction) => `对，${WAYS[direction]}是好棋。`,
  badTry: (direction) => `还有比${WAYS[direction]}更好的走法。`,
  nextMistake: '下一个失误',
  close: '关闭',
  solverFailed: '引擎未能运行。请检查网络后重试。',
}
