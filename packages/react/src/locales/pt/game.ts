import type { GameLabels } from '../../labels'
import { merges } from '../merges'
import { plural } from '../plural'

export const WAYS = {
  up: 'para cima',
  down: 'para baixo',
  left: 'para a esquerda',
  right: 'para a direita',
}

export const game: GameLabels = {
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
  rescue: 'Ainda não acabou!',
  showBoard: 'Ver o tabuleiro',
  showResult: 'Ver o resultado',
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

  otherCopy: (score, moves) =>
    `Há outra cópia do seu jogo: pontuação ${score}, ${plural('pt', moves, { one: '# jogada', other: '# jogadas' })}.`,
  switchCopy: 'Mudar para ela',
  discardCopy: 'Descartá-la',
  switchedCopy: 'Você mudou para a outra cópia.',
  discardedCopy: 'Cópia descartada.',
  saveFailed: 'Não foi possível salvar o jogo. Tentando de novo…',
  hideNotice: 'Ocultar',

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
}
