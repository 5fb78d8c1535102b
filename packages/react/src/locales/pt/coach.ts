import type { CoachLabels, SolverLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Melhor',
  good: 'Boa',
  inaccuracy: 'Imprecisa',
  mistake: 'Erro',
  blunder: 'Erro grave',
}

export const coach: SolverLabels & CoachLabels = {
  hint: 'Dica',
  hinted: (direction) => `Dica: mover ${WAYS[direction]}.`,
  autoplay: 'Automático',
  stopAutoplay: 'Parar',
  speed: 'Velocidade do jogo automático',
  speedChoice: (speed) => (speed === Infinity ? 'Máxima' : `${speed} por segundo`),
  review: 'Analisar',
  stopReview: 'Parar a análise',
  reviewed: (agreed, moves) => `Jogadas iguais às do motor: ${agreed} de ${moves}.`,
  turningPoint: (move, played, best) =>
    `Jogada ${move}: ${WAYS[best]} era melhor que ${WAYS[played]}.`,

  accuracy: (percent) => `Precisão: ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: 'Os pontos, com erros e momentos decisivos',
  risksEnd: (played, percent) =>
    `Mover ${WAYS[played]} trava o tabuleiro em ${percent}% das vezes.`,
  leavesCorner: (played, tile) => `Mover ${WAYS[played]} tira a peça ${tile} do canto.`,
  partsPair: (played, tile, other = tile) =>
    `Mover ${WAYS[played]} separa duas peças que podiam se juntar: ${tile} e ${other}.`,
  crowds: (played, left, instead) =>
    `Mover ${WAYS[played]} deixa ${plural('pt', left, { one: '# casa vazia', other: '# casas vazias' })} em vez de ${instead}.`,
  ratedLower: (played, percent) =>
    `Mover ${WAYS[played]} reduz em ${percent}% a avaliação do motor.`,
  ignoresLimit: 'O motor ignora o limite de jogadas.',
  retry: 'Tentar de novo',
  findBetter: (move, played) => `Jogada ${move}: ache algo melhor que mover ${WAYS[played]}.`,
  goodTry: (direction) => `Sim, mover ${WAYS[direction]} é uma boa jogada.`,
  badTry: (direction) => `Há algo melhor que mover ${WAYS[direction]}.`,
  nextMistake: 'Próximo erro',
  close: 'Fechar',
  solverFailed: 'O motor não respondeu. Verifique a conexão e tente de novo.',
}
