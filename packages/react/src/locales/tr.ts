import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'

const WAYS = { up: 'yukarı', down: 'aşağı', left: 'sola', right: 'sağa' }
const GRADES = {
  best: 'En iyi',
  good: 'İyi',
  inaccuracy: 'Zayıf',
  mistake: 'Hata',
  blunder: 'Büyük hata',
}

const labels: AllLabels = {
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

  hint: 'İpucu',
  hinted: (direction) => `İpucu: ${WAYS[direction]} kaydır.`,
  autoplay: 'Otomatik',
  stopAutoplay: 'Durdur',
  speed: 'Otomatik oyun hızı',
  speedChoice: (speed) => (speed === Infinity ? 'En hızlı' : `Saniyede ${speed}`),
  review: 'Analiz',
  stopReview: 'Analizi durdur',
  reviewed: (agreed, moves) => `${moves} hamleden ${agreed} tanesi motorla aynı.`,
  turningPoint: (move, played, best) =>
    `Hamle ${move}: ${WAYS[played]} yerine ${WAYS[best]} kaydırmak daha iyiydi.`,

  accuracy: (percent) => `Doğruluk %${percent}`,
  grade: (grade) => GRADES[grade],
  chart: 'Puan, hatalar ve dönüm noktaları',
  risksEnd: (played, percent) =>
    `Taşları ${WAYS[played]} kaydırmak %${percent} olasılıkla tahtayı kilitler.`,
  leavesCorner: (played, tile) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} taşını köşesinden çıkarır.`,
  partsPair: (played, tile, other = tile) =>
    `Taşları ${WAYS[played]} kaydırmak birleşebilecek ${tile} ve ${other} taşlarını ayırır.`,
  crowds: (played, left, instead) =>
    `Taşları ${WAYS[played]} kaydırmak ${instead} yerine ${left} boş kare bırakır.`,
  ratedLower: (played, percent) =>
    `Taşları ${WAYS[played]} kaydırmak motorun değerlendirmesini %${percent} düşürür.`,
  ignoresLimit: 'Motor hamle sınırını dikkate almaz.',
  retry: 'Yeniden dene',
  findBetter: (move, played) => `Hamle ${move}: ${WAYS[played]} kaydırmaktan daha iyisini bul.`,
  goodTry: (direction) => `Evet, ${WAYS[direction]} kaydırmak iyi bir hamle.`,
  badTry: (direction) => `Taşları ${WAYS[direction]} kaydırmaktan daha iyisi var.`,
  nextMistake: 'Sonraki hata',
  close: 'Kapat',
  solverFailed: 'Motor çalışmadı. Bağlantıyı kontrol edip tekrar dene.',

  loading: 'Yükleniyor…',
  contestRules: 'En iyi turun sayılır. Hamle geri alınamaz.',
  triesLeft: 'Kalan hak',
  playerName: 'Ad',
  start: 'Başla',
  giveUp: 'Turu bitir',
  confirmGiveUp: 'Evet, bitir',
  opensAt: (date) => `Başlangıç: ${date}.`,
  closesAt: (date) => `Bitiş: ${date}.`,
  contestClosed: 'Yarışma bitti.',
  signIn: 'Oynamak için giriş yap.',
  noTries: 'Hakkın kalmadı.',
  badName: 'En çok 40 sıradan karakterden oluşan bir ad yaz.',
  offline: 'Bağlantı yok. Tekrar deneniyor…',
  unsent: (count) => `Gönderilmeyen hamle: ${count}.`,
  resting: 'Gönderilince oyun devam eder.',
  diverged: 'Bu tur başka yerde devam etti. Tahta artık son durumu gösteriyor.',
  tooLate: 'Son hamlelerin geç ulaştığı için sayılmadı.',
  contestFailed: 'Olmadı. Daha sonra tekrar dene.',
  leaderboard: 'Sıralama',
  rank: 'Sıra',
  highestTile: 'En büyük taş',
  you: 'sen',
  noScores: 'Henüz puan yok.',
  showMore: 'Daha fazla göster',
}

/** Turkish, model-translated. */
export const tr: Locale = {
  lang: 'tr',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, '.'),
}
