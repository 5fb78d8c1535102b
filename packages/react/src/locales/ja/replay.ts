import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'リプレイの盤面',
  replayKeys: '左右キーで1手ずつ動かし、スペースで再生と一時停止をします。',
  replaySlider: '手数',
  moveOf: (move, moves) => `${moves}手中${move}手目`,
  latestPosition: '最新の盤面',
  firstMove: '最初の手',
  previousMove: '前の手',
  nextMove: '次の手',
  lastMove: '最後の手',
  play: '再生',
  pause: '一時停止',
  replaySpeed: '速さ',
  replayFailed: 'このゲームは開けません。',
}
