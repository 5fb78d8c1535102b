import type { GameLabels } from '../../labels'
import { merges } from '../merges'

export const WAYS = { up: '向上', down: '向下', left: '向左', right: '向右' }

export const game: GameLabels = {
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

  otherCopy: (score, moves) => `这局游戏还有另一份存档：得分 ${score}，共 ${moves} 步。`,
  switchCopy: '切换过去',
  discardCopy: '丢弃',
  switchedCopy: '已切换到另一份存档。',
  discardedCopy: '已丢弃该存档。',
  saveFailed: '游戏未能保存。正在重试…',
  hideNotice: '隐藏',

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
}
