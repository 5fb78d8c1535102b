import type { CoachLabels, SolverLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: 'Лучший',
  good: 'Хороший',
  inaccuracy: 'Неточность',
  mistake: 'Ошибка',
  blunder: 'Зевок',
}

export const coach: SolverLabels & CoachLabels = {
  hint: 'Подсказка',
  hinted: (direction) => `Подсказка: ход ${WAYS[direction]}.`,
  autoplay: 'Автоигра',
  stopAutoplay: 'Стоп',
  speed: 'Скорость автоигры',
  speedChoice: (speed) => (speed === Infinity ? 'Максимум' : `${speed} в секунду`),
  review: 'Анализ',
  stopReview: 'Остановить анализ',
  reviewed: (agreed, moves) => `Ходов как у компьютера: ${agreed} из ${moves}.`,
  turningPoint: (move, played, best) =>
    `Ход ${move}: ${WAYS[best]} было лучше, чем ${WAYS[played]}.`,

  accuracy: (percent) => `Точность ${percent}\u00a0%`,
  grade: (grade) => GRADES[grade],
  chart: 'Счёт, ошибки и ключевые ходы',
  risksEnd: (played, percent) =>
    `Ход ${WAYS[played]} сразу проигрывает в ${percent}\u00a0% случаев.`,
  leavesCorner: (played, tile) => `Ход ${WAYS[played]} уводит плитку ${tile} из угла.`,
  partsPair: (played, tile, other = tile) =>
    `Ход ${WAYS[played]} разделяет плитки ${tile} и ${other}, которые могли слиться.`,
  crowds: (played, left, instead) =>
    `Ход ${WAYS[played]} оставляет пустых клеток: ${left} вместо ${instead}.`,
  ratedLower: (played, percent) => `Ход ${WAYS[played]} снижает оценку позиции на ${percent}%.`,
  ignoresLimit: 'Расчёт не учитывает лимит ходов.',
  retry: 'Переиграть',
  findBetter: (move, played) => `Ход ${move}: найдите ход лучше, чем ${WAYS[played]}.`,
  goodTry: (direction) => `Да, ${WAYS[direction]} — хороший ход.`,
  badTry: (direction) => `Есть ход лучше, чем ${WAYS[direction]}.`,
  nextMistake: 'Следующая ошибка',
  close: 'Закрыть',
  solverFailed: 'Расчёт не удался. Проверьте связь и повторите.',
}
