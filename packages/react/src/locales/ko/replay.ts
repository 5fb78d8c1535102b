import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: '다시 보기 보드',
  replayKeys: '왼쪽과 오른쪽 키로 한 수씩 이동하고, 스페이스로 재생하거나 멈춥니다.',
  replaySlider: '수',
  moveOf: (move, moves) => `${moves}수 중 ${move}수`,
  latestPosition: '마지막 상태',
  firstMove: '첫 수',
  previousMove: '이전 수',
  nextMove: '다음 수',
  lastMove: '마지막 수',
  play: '재생',
  pause: '일시 정지',
  replaySpeed: '속도',
  replayFailed: '이 게임을 열 수 없습니다.',
}
