import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: '回放棋盘',
  replayKeys: '左右方向键逐步查看，空格键播放或暂停。',
  replaySlider: '步数',
  moveOf: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
  latestPosition: '最新局面',
  firstMove: '第一步',
  previousMove: '上一步',
  nextMove: '下一步',
  lastMove: '最后一步',
  play: '播放',
  pause: '暂停',
  replaySpeed: '速度',
  replayFailed: '无法打开这局游戏。',
}
