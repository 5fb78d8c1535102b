import type { ReplayLabels } from '../../labels'

export const replay: ReplayLabels = {
  replayBoard: 'Replay',
  replayKeys: 'Esquerda e Direita mudam de jogada; Espaço reproduz e pausa.',
  replaySlider: 'Jogada',
  moveOf: (move, moves) => `Jogada ${move} de ${moves}`,
  latestPosition: 'Última posição',
  firstMove: 'Primeira jogada',
  previousMove: 'Jogada anterior',
  nextMove: 'Próxima jogada',
  lastMove: 'Última jogada',
  play: 'Reproduzir',
  pause: 'Pausar',
  replaySpeed: 'Velocidade',
  replayFailed: 'Não foi possível abrir este jogo.',
}
