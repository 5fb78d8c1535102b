import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: 'Лучший',
  good: 'Хороший',
  inaccuracy: 'Неточность',
  mistake: 'Ошибка',
  blunder: 'Зевок',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Ход ${WAYS[played]} проигрывает за два следующих хода в ${percent}\u00a0% случаев.`,
  leavesCorner: (played, tile) => `Ход ${WAYS[played]} уводит плитку ${tile} из угла.`,
  missesCorner: (played, tile) =>
    `Ход ${WAYS[played]} упускает шанс поставить плитку ${tile} в угол.`,
  leavesEdge: (played, tile) => `Ход ${WAYS[played]} оставляет плитку ${tile} в середине поля.`,
  forcesOut: (played, tile, percent) =>
    `Ход ${WAYS[played]} вынуждает увести плитку ${tile} из угла в ${percent}\u00a0% случаев.`,
  loosensLine: (played, tile) => `Ход ${WAYS[played]} оставляет ряд плитки ${tile} подвижным.`,
  breaksChain: (played, tiles) =>
    `Ход ${WAYS[played]} оставляет цепочку ${tiles.join(', ')} разорванной.`,
  trapsTile: (played, tile) => `Ход ${WAYS[played]} запирает плитку ${tile} среди больших.`,
  missesPair: (played, tile, other) =>
    `Ход ${WAYS[played]} упускает шанс поставить в ряд плитки ${tile} и ${other}.`,
  leavesNoPair: (played) => `Ход ${WAYS[played]} не оставляет пар для слияния.`,
  partsPair: (played, tile, other = tile) =>
    `Ход ${WAYS[played]} разделяет плитки ${tile} и ${other}, которые могли слиться.`,
  crowds: (played, left, instead) =>
    `Ход ${WAYS[played]} оставляет пустых клеток после новой плитки: ${left} вместо ${instead}.`,
  ratedLower: (played, percent) => `Ход ${WAYS[played]} снижает оценку позиции на ${percent}%.`,
  ignoresLimit: 'Расчёт не учитывает лимит ходов.',
  retry: 'Переиграть',
  findBetter: (move, played) => `Ход ${move}: найдите ход лучше, чем ${WAYS[played]}.`,
  showAnswer: 'Показать ответ',
  goodTry: (direction) => `Да, ${WAYS[direction]} — хороший ход.`,
  badTry: (direction) => `Есть ход лучше, чем ${WAYS[direction]}.`,
  nextMistake: 'Следующая ошибка',
  close: 'Закрыть',
  solverFailed: 'Расчёт не удался. Проверьте связь и повторите.',
}
