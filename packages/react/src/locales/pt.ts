import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'
import { plural } from './plural'

const WAYS = {
  up: 'para cima',
  down: 'para baixo',
  left: 'para a esquerda',
  right: 'para a direita',
}
const GRADES = {
  best: 'Melhor',
  good: 'Boa',
  inaccuracy: 'Imprecisa',
  mistake: 'Erro',
  blunder: 'Erro grave',
}

const labels: AllLabels = {
  score: 'Pontos',
  best: 'Recorde',
  newGame: 'Novo jogo',
  undo: 'Desfazer',
  redo: 'Refazer',
  keepPlaying: 'Continuar',
  tryAgain: 'Jogar de novo',
  won: 'Você venceu!',
  over: 'Fim de jogo',
  wonAndOver: 'Você venceu! Fim de jogo',
  directionPad: 'Direções',
  direction: (direction) => `Mover ${WAYS[direction]}`,
  board: 'Jogo 2048',
  moveKeys: 'As setas ou W, A, S, D movem as peças. Peças iguais se juntam.',
  undoKeys: 'U desfaz, Y refaz.',
  restartKey: 'R começa um novo jogo.',
  readKey: 'B lê o tabuleiro.',
  keepPlayingKey: 'Pressione Enter para continuar.',
  table: 'Tabuleiro',
  empty: 'vazia',
  tile: String,
  row: (row, cells) => `Linha ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Pontos: ${score}.`,
  moved: (move) =>
    `Jogada ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Junções: ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs} junções, até ${highest}. `,
    ) +
    `Nova peça ${move.name(move.spawned.value)} na linha ${move.spawned.row + 1}, coluna ${move.spawned.column + 1}. ` +
    `Pontos: ${move.score}.`,
  blocked: (direction) => `Não é possível mover ${WAYS[direction]}.`,
  undone: 'Desfeito.',
  restarted: 'Novo jogo. Desfazer recupera o anterior.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Ler o tabuleiro',
  tileAt: (tile, row, column) => `${tile} na linha ${row}, coluna ${column}.`,
  cellsLeft: (count) =>
    count
      ? plural('pt', count, { one: '# casa vazia.', other: '# casas vazias.' })
      : 'O tabuleiro está cheio.',
  restore: 'Recuperar o jogo',
  restored: 'Jogo recuperado.',

  wall: 'parede',
  wallRule: 'As paredes param as peças.',
  slideKeys: 'As setas ou W, A, S, D movem as peças.',
  fibonacciRule: 'Dois 1 se juntam, assim como números de Fibonacci consecutivos, como 2 e 3.',

  movesLeft: 'Jogadas',
  time: 'Tempo',
  movesLeftIs: (count) =>
    plural('pt', count, { one: 'Resta # jogada.', other: 'Restam # jogadas.' }),
  secondsLeftIs: (count) =>
    plural('pt', count, { one: 'Resta # segundo.', other: 'Restam # segundos.' }),
  stuck: 'Nenhuma peça pode se mover.',
  outOfMoves: 'As jogadas acabaram.',
  timeUp: 'O tempo acabou.',
  ended: 'O jogo foi encerrado.',

  powerUps: 'Poderes',
  swap: 'Trocar',
  remove: 'Remover',
  charges: (count) => plural('pt', count, { one: 'resta #', other: 'restam #' }),
  earnedBy: (tile) => `+1 a cada ${tile}`,
  earned: (powerUp) => `Você ganhou: ${powerUp}.`,
  pickToSwap: 'Escolha duas peças para trocar',
  pickToSwapWith: (tile) => `Trocar ${tile} por qual peça?`,
  pickToRemove: 'Escolha uma peça para remover',
  pickKeys: 'As setas movem, Enter escolhe, Esc cancela.',
  cannotPick: 'Não é possível escolher.',
  cancel: 'Cancelar',
  cancelled: 'Cancelado.',
  swapped: (first, second) => `Peça ${first} trocada por ${second}.`,
  removed: (tile) => `Peça ${tile} removida.`,

  topTile: (tile) => `Maior peça: ${tile}`,
  ladder: 'Ordem das peças',
  notReached: 'Ainda não alcançada',
  share: 'Compartilhar',
  pictureSaved: 'Imagem salva.',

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

  loading: 'Carregando…',
  contestRules: 'Vale a sua melhor rodada. Não é possível desfazer.',
  triesLeft: 'Tentativas',
  playerName: 'Nome',
  start: 'Começar',
  giveUp: 'Encerrar rodada',
  confirmGiveUp: 'Sim, encerrar',
  opensAt: (date) => `Início: ${date}.`,
  closesAt: (date) => `Fim: ${date}.`,
  contestClosed: 'O concurso terminou.',
  signIn: 'Faça login para jogar.',
  noTries: 'Você não tem mais tentativas.',
  badName: 'Digite um nome de até 40 caracteres comuns.',
  offline: 'Sem conexão. Tentando de novo…',
  unsent: (count) => `Jogadas não enviadas: ${count}.`,
  resting: 'O jogo continua após o envio.',
  diverged: 'Esta rodada continuou em outro lugar. O tabuleiro agora mostra como ela está.',
  tooLate: 'As últimas jogadas chegaram tarde e não contam.',
  contestFailed: 'Não funcionou. Tente de novo mais tarde.',
  leaderboard: 'Classificação',
  rank: 'Posição',
  highestTile: 'Maior peça',
  you: 'você',
  noScores: 'Ainda não há pontuações.',
  showMore: 'Ver mais',
}

/** Portuguese, as in Brazil, model-translated. */
export const pt: Locale = {
  lang: 'pt',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.'),
}
