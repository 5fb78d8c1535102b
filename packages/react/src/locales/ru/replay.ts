import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Повтор игры',
  replayKeys: 'Стрелки влево и вправо листают ходы, пробел запускает и останавливает.',
  replaySlider: 'Ход',
  moveOf: (move, moves) => `Ход ${move} из ${moves}`,
  latestPosition: 'Последняя позиция',
  firstMove: 'Первый ход',
  previousMove: 'Предыдущий ход',
  nextMove: 'Следующий ход',
  lastMove: 'Последний ход',
  play: 'Смотреть',
  pause: 'Пауза',
  replaySpeed: 'Скорость',
  replayFailed: 'Не удалось открыть эту игру.',
}
