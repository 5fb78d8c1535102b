import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: 'En iyi',
  good: 'İyi',
  inaccuracy: 'Zayıf',
  mistake: 'Hata',
  blunder: 'Büyük hata',
}

export const coach: CoachLabels = {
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
  risksEndSoon: (played, percent) =>
    `Taşları ${WAYS[played]} kaydırmak %${percent} olasılıkla iki hamle içinde tahtayı kilitler.`,
  leavesCorner: (played, tile) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} taşını köşesinden çıkarır.`,
  missesCorner: (played, tile) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} taşını köşeye koyma fırsatını kaçırır.`,
  leavesEdge: (played, tile) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} taşını tahtanın ortasında bırakır.`,
  forcesOut: (played, tile, percent) =>
    `Taşları ${WAYS[played]} kaydırmak %${percent} olasılıkla ${tile} taşını köşesinden çıkmaya zorlar.`,
  loosensLine: (played, tile) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} taşının sırasını gevşek bırakır.`,
  breaksChain: (played, tiles) =>
    `Taşları ${WAYS[played]} kaydırmak ${tiles.join(', ')} zincirini kopuk bırakır.`,
  trapsTile: (played, tile) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} taşını büyük taşların arasına sıkıştırır.`,
  missesPair: (played, tile, other) =>
    `Taşları ${WAYS[played]} kaydırmak ${tile} ve ${other} taşlarını hizalama fırsatını kaçırır.`,
  leavesNoPair: (played) => `Taşları ${WAYS[played]} kaydırmak birleşebilecek taş bırakmaz.`,
  partsPair: (played, tile, other = tile) =>
    `Taşları ${WAYS[played]} kaydırmak birleşebilecek ${tile} ve ${other} taşlarını ayırır.`,
  crowds: (played, left, instead) =>
    `Taşları ${WAYS[played]} kaydırmak yeni taştan sonra ${instead} yerine ${left} boş kare bırakır.`,
  ratedLower: (played, percent) =>
    `Taşları ${WAYS[played]} kaydırmak motorun değerlendirmesini %${percent} düşürür.`,
  ignoresLimit: 'Motor hamle sınırını dikkate almaz.',
  retry: 'Yeniden dene',
  findBetter: (move, played) => `Hamle ${move}: ${WAYS[played]} kaydırmaktan daha iyisini bul.`,
  showAnswer: 'Cevabı göster',
  goodTry: (direction) => `Evet, ${WAYS[direction]} kaydırmak iyi bir hamle.`,
  badTry: (direction) => `Taşları ${WAYS[direction]} kaydırmaktan daha iyisi var.`,
  nextMistake: 'Sonraki hata',
  close: 'Kapat',
  solverFailed: 'Motor çalışmadı. Bağlantıyı kontrol edip tekrar dene.',
}
