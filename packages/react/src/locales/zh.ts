import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'

const WAYS = { up: '向上', down: '向下', left: '向左', right: '向右' }
const GRADES = {
  best: '最佳',
  good: '好棋',
  inaccuracy: '不精确',
  mistake: '失误',
  blunder: '严重失误',
}

const labels: AllLabels = {
  score: '得分',
  best: '最高分',
  newGame: '新游戏',
  undo: '撤销',
  redo: '重做',
  keepPlaying: '继续游戏',
  tryAgain: '再来一局',
  won: '你赢了！',
  over: '游戏结束',
  wonAndOver: '你赢了！游戏结束',
  directionPad: '方向',
  direction: (direction) => `${WAYS[direction]}移动`,
  board: '2048 游戏',
  moveKeys: '用方向键或 W、A、S、D 移动方块。相同的方块会合并。',
  undoKeys: '按 U 撤销，按 Y 重做。',
  restartKey: '按 R 开始新游戏。',
  readKey: '按 B 朗读棋盘。',
  keepPlayingKey: '按回车键继续游戏。',
  table: '棋盘',
  empty: '空',
  tile: String,
  row: (row, cells) => `第 ${row} 行：${cells.join('、')}。`,
  scoreIs: (score) => `得分 ${score}。`,
  moved: (move) =>
    `${WAYS[move.direction]}移动。` +
    merges(
      move,
      (tiles) => `合并出 ${tiles.join('、')}。`,
      (pairs, highest) => `合并了 ${pairs} 对，最大 ${highest}。`,
    ) +
    `第 ${move.spawned.row + 1} 行第 ${move.spawned.column + 1} 列出现 ${move.name(move.spawned.value)}。` +
    `得分 ${move.score}。`,
  blocked: (direction) => `无法${WAYS[direction]}移动。`,
  undone: '已撤销。',
  restarted: '新游戏。撤销可回到上一局。',

  shortcut: (action, keys) => `${action}：${keys.join('、')}。`,
  readBoard: '朗读棋盘',
  tileAt: (tile, row, column) => `第 ${row} 行第 ${column} 列，${tile}。`,
  cellsLeft: (count) => (count ? `还剩 ${count} 个空格。` : '棋盘已满。'),
  restore: '恢复上一局',
  restored: '已恢复上一局。',

  wall: '墙',
  wallRule: '墙会挡住方块。',
  slideKeys: '用方向键或 W、A、S、D 移动方块。',
  fibonacciRule: '两个 1 会合并，相邻的斐波那契数也会合并，例如 2 和 3。',

  movesLeft: '剩余步数',
  time: '时间',
  movesLeftIs: (count) => `还剩 ${count} 步。`,
  secondsLeftIs: (count) => `还剩 ${count} 秒。`,
  stuck: '没有方块可以移动。',
  outOfMoves: '步数已用完。',
  timeUp: '时间到。',
  ended: '本局已终止。',

  powerUps: '道具',
  swap: '交换',
  remove: '移除',
  charges: (count) => `还剩 ${count} 次`,
  earnedBy: (tile) => `每个 ${tile} 得 1 次`,
  earned: (powerUp) => `获得道具：${powerUp}。`,
  pickToSwap: '选择两个要交换的方块',
  pickToSwapWith: (tile) => `选择与 ${tile} 交换的方块`,
  pickToRemove: '选择要移除的方块',
  pickKeys: '方向键移动，回车键选择，Esc 键取消。',
  cannotPick: '无法选择。',
  cancel: '取消',
  cancelled: '已取消。',
  swapped: (first, second) => `已交换 ${first} 和 ${second}。`,
  removed: (tile) => `已移除 ${tile}。`,

  topTile: (tile) => `最大方块：${tile}`,
  ladder: '方块顺序',
  notReached: '尚未达到',
  share: '分享',
  pictureSaved: '图片已保存。',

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
  leavesCorner: (played, tile) => `${WAYS[played]}移动会让 ${tile} 离开角落。`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]}移动会分开本可合并的 ${tile} 和 ${other}。`,
  crowds: (played, left, instead) =>
    `${WAYS[played]}移动只剩 ${left} 个空格，而不是 ${instead} 个。`,
  ratedLower: (played, percent) => `${WAYS[played]}移动会让局面评分降低 ${percent}%。`,
  ignoresLimit: '引擎不考虑步数限制。',
  retry: '再试一次',
  findBetter: (move, played) => `第 ${move} 步：找出比${WAYS[played]}更好的走法。`,
  goodTry: (direction) => `对，${WAYS[direction]}是好棋。`,
  badTry: (direction) => `还有比${WAYS[direction]}更好的走法。`,
  nextMistake: '下一个失误',
  close: '关闭',
  solverFailed: '引擎未能运行。请检查网络后重试。',
}

/** Chinese, in simplified characters, model-translated. */
export const zh: Locale = {
  lang: 'zh',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, ','),
}
