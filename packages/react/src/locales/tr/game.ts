import type { GameLabels } from '../../labels'
import { merges } from '../merges'

export const WAYS = { up: 'yukarı', down: 'aşağı', left: 'sola', right: 'sağa' }

export const game: GameLabels = {
  score: 'Puan',
  best: 'Rekor',
  newGame: 'Yeni oyun',
  undo: 'Geri al',
  redo: 'Yinele',
  keepPlaying: 'Devam et',
  tryAgain: 'Tekrar dene',
  won: 'Kazandın!',
  over: 'Oyun bitti',
  wonAndOver: 'Kazandın! Oyun bitti',
  directionPad: 'Yönler',
  direction: (direction) => `Taşları ${WAYS[direction]} kaydır`,
  board: '2048 oyunu',
  moveKeys: 'Ok tuşları veya W, A, S, D taşları kaydırır. Aynı taşlar birleşir.',
  undoKeys: 'U geri alır, Y yineler.',
  restartKey: 'R yeni oyun başlatır.',
  readKey: 'B tahtayı okur.',
  keepPlayingKey: 'Devam etmek için Enter’a bas.',
  table: 'Tahta',
  empty: 'boş',
  tile: String,
  row: (row, cells) => `Satır ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Puan ${score}.`,
  moved: (move) =>
    `Hamle: ${WAYS[move.direction]}. ` +
    merges(
      move,
      (tiles) => `Birleşme: ${tiles.join(', ')}. `,
      (pairs, highest) => `${pairs} birleşme, en büyüğü ${highest}. `,
    ) +
    `Yeni ${move.name(move.spawned.value)}, satır ${move.spawned.row + 1}, sütun ${move.spawned.column + 1}. ` +
    `Puan ${move.score}.`,
  blocked: (direction) => `Taşlar ${WAYS[direction]} kaymıyor.`,
  undone: 'Geri alındı.',
  restarted: 'Yeni oyun. Geri al, öncekini geri getirir.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Tahtayı oku',
  tileAt: (tile, row, column) => `${tile}, satır ${row}, sütun ${column}.`,
  cellsLeft: (count) => (count ? `${count} boş kare.` : 'Tahta dolu.'),
  restore: 'Son oyunu geri getir',
  restored: 'Oyun geri getirildi.',

  otherCopy: (score, moves) => `Oyununuzun başka bir kopyası var: ${score} puan, ${moves} hamle.`,
  switchCopy: 'Ona geç',
  discardCopy: 'Onu sil',
  switchedCopy: 'Diğer kopyaya geçildi.',
  discardedCopy: 'Kopya silindi.',
  saveFailed: 'Oyun kaydedilemedi. Yeniden deneniyor…',
  hideNotice: 'Gizle',

  wall: 'duvar',
  wallRule: 'Duvarlar taşları durdurur.',
  slideKeys: 'Ok tuşları veya W, A, S, D taşları kaydırır.',
  fibonacciRule: 'İki 1 birleşir; 2 ve 3 gibi ardışık Fibonacci sayıları da birleşir.',

  movesLeft: 'Kalan hamle',
  time: 'Süre',
  movesLeftIs: (count) => `${count} hamle kaldı.`,
  secondsLeftIs: (count) => `${count} saniye kaldı.`,
  stuck: 'Hiçbir taş kaymıyor.',
  outOfMoves: 'Hamle kalmadı.',
  timeUp: 'Süre doldu.',
  ended: 'Oyun sonlandırıldı.',

  powerUps: 'Jokerler',
  swap: 'Değiştir',
  remove: 'Kaldır',
  charges: (count) => `${count} kaldı`,
  earnedBy: (tile) => `Her ${tile} için +1`,
  earned: (powerUp) => `Joker kazandın: ${powerUp}.`,
  pickToSwap: 'Yer değiştirecek iki taş seç',
  pickToSwapWith: (tile) => `${tile} hangi taşla yer değiştirsin?`,
  pickToRemove: 'Kaldırılacak taşı seç',
  pickKeys: 'Ok tuşları gezer, Enter seçer, Escape iptal eder.',
  cannotPick: 'Seçilemez.',
  cancel: 'İptal',
  cancelled: 'İptal edildi.',
  swapped: (first, second) => `${first} ile ${second} yer değiştirdi.`,
  removed: (tile) => `${tile} kaldırıldı.`,

  topTile: (tile) => `En büyük taş: ${tile}`,
  ladder: 'Taşların sırası',
  notReached: 'Henüz ulaşılmadı',
  share: 'Paylaş',
  pictureSaved: 'Resim kaydedildi.',
}
