import type { CoachLabels } from '../../labels'
import { plural } from '../plural'
import { WAYS } from './game'

const GRADES = {
  best: 'Melhor',
  good: 'Boa',
  inaccuracy: 'Imprecisa',
  mistake: 'Erro',
  blunder: 'Erro grave',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Mover ${WAYS[played]} trava o tabuleiro em até duas jogadas em ${percent}% das vezes.`,
  leavesCorner: (played, tile) => `Mover ${WAYS[played]} tira a peça ${tile} do canto.`,
  missesCorner: (played, tile) =>
    `Mover ${WAYS[played]} perde a chance de levar a peça ${tile} a um canto.`,
  leavesEdge: (played, tile) => `Mover ${WAYS[played]} deixa a peça ${tile} no meio do tabuleiro.`,
  forcesOut: (played, tile, percent) =>
    `Mover ${WAYS[played]} obriga a tirar a peça ${tile} do canto em ${percent}% das vezes.`,
  loosensLine: (played, tile) => `Mover ${WAYS[played]} deixa solta a linha da peça ${tile}.`,
  breaksChain: (played, tiles) =>
    `Mover ${WAYS[played]} deixa quebrada a sequência ${tiles.join(', ')}.`,
  trapsTile: (played, tile) =>
    `Mover ${WAYS[played]} deixa a peça ${tile} presa entre peças maiores.`,
  missesPair: (played, tile, other) =>
    `Mover ${WAYS[played]} perde a chance de alinhar ${tile} e ${other}.`,
  leavesNoPair: (played) => `Mover ${WAYS[played]} não deixa peças que possam se juntar.`,
  partsPair: (played, tile, other = tile) =>
    `Mover ${WAYS[played]} separa duas peças que podiam se juntar: ${tile} e ${other}.`,
  crowds: (played, left, instead) =>
    `Mover ${WAYS[played]} deixa ${plural('pt', left, { one: '# casa vazia', other: '# casas vazias' })} em vez de ${instead}, após a nova peça.`,
  ratedLower: (played, percent) =>
    `Mover ${WAYS[played]} reduz em ${percent}% a avaliação do motor.`,
  ignoresLimit: 'O motor ignora o limite de jogadas.',
  retry: 'Tentar de novo',
  findBetter: (move, played) => `Jogada ${move}: ache algo melhor que mover ${WAYS[played]}.`,
  showAnswer: 'Ver a resposta',
  goodTry: (direction) => `Sim, mover ${WAYS[direction]} é uma boa jogada.`,
  badTry: (direction) => `Há algo melhor que mover ${WAYS[direction]}.`,
  nextMistake: 'Próximo erro',
  close: 'Fechar',
  solverFailed: 'O motor não respondeu. Verifique a conexão e tente de novo.',
}
