import type { CoachLabels } from '../../labels'
import { WAYS } from './game'

const GRADES = {
  best: '最善手',
  good: '好手',
  inaccuracy: '疑問手',
  mistake: '悪手',
  blunder: '大悪手',
}

export const coach: CoachLabels = {
  hint: 'ヒント',
  hinted: (direction) => `ヒント：${WAYS[direction]}へ。`,
  autoplay: '自動プレイ',
  stopAutoplay: '停止',
  speed: '自動プレイの速さ',
  speedChoice: (speed) => (speed === Infinity ? '最速' : `毎秒${speed}手`),
  review: '解析',
  stopReview: '解析を停止',
  reviewed: (agreed, moves) => `${moves}手中${agreed}手が最善手と一致。`,
  turningPoint: (move, played, best) =>
    `${move}手目：${WAYS[played]}より${WAYS[best]}が良い手でした。`,

  accuracy: (percent) => `正確度 ${percent}%`,
  grade: (grade) => GRADES[grade],
  chart: 'スコアと悪手、勝負どころ',
  risksEnd: (played, percent) => `${WAYS[played]}へ動かすと${percent}%の確率で手詰まりになります。`,
  risksEndSoon: (played, percent) =>
    `${WAYS[played]}へ動かすと${percent}%の確率であと2手以内に手詰まりになります。`,
  leavesCorner: (played, tile) => `${WAYS[played]}へ動かすと ${tile} が隅から離れます。`,
  missesCorner: (played, tile) => `${WAYS[played]}へ動かすと ${tile} を隅に置く機会を逃します。`,
  leavesEdge: (played, tile) => `${WAYS[played]}へ動かすと ${tile} が盤面の中ほどに残ります。`,
  forcesOut: (played, tile, percent) =>
    `${WAYS[played]}へ動かすと${percent}%の確率で次に ${tile} を隅から動かすしかなくなります。`,
  loosensLine: (played, tile) => `${WAYS[played]}へ動かすと ${tile} の列が固定されません。`,
  breaksChain: (played, tiles) =>
    `${WAYS[played]}へ動かすと ${tiles.join('、')} の並びが途切れます。`,
  trapsTile: (played, tile) => `${WAYS[played]}へ動かすと ${tile} が大きなタイルに囲まれます。`,
  missesPair: (played, tile, other) =>
    `${WAYS[played]}へ動かすと ${tile} と ${other} を並べる機会を逃します。`,
  leavesNoPair: (played) => `${WAYS[played]}へ動かすと次に合体できる組が残りません。`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]}へ動かすと合体できた ${tile} と ${other} が離れます。`,
  crowds: (played, left, instead) =>
    `${WAYS[played]}へ動かすと、新しいタイルが出た後の空きが${instead}マスではなく${left}マスになります。`,
  ratedLower: (played, percent) => `${WAYS[played]}へ動かすと盤面の評価が${percent}%下がります。`,
  ignoresLimit: '解析は手数の制限を考慮しません。',
  retry: '再挑戦',
  findBetter: (move, played) => `${move}手目：${WAYS[played]}より良い手を探しましょう。`,
  showAnswer: '答えを見る',
  goodTry: (direction) => `正解、${WAYS[direction]}は良い手です。`,
  badTry: (direction) => `${WAYS[direction]}より良い手があります。`,
  nextMistake: '次の悪手',
  close: '閉じる',
  solverFailed: '解析できませんでした。接続を確認してもう一度お試しください。',
}
