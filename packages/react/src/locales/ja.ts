import type { AllLabels, Locale } from '../labels'
import { inThrees } from './digits'
import { merges } from './merges'

const WAYS = { up: '上', down: '下', left: '左', right: '右' }
const GRADES = {
  best: '最善手',
  good: '好手',
  inaccuracy: '疑問手',
  mistake: '悪手',
  blunder: '大悪手',
}

const labels: AllLabels = {
  score: 'スコア',
  best: 'ベスト',
  newGame: '新しいゲーム',
  undo: '元に戻す',
  redo: 'やり直す',
  keepPlaying: '続ける',
  tryAgain: 'もう一度',
  won: 'クリア！',
  over: 'ゲームオーバー',
  wonAndOver: 'クリア！ゲーム終了',
  directionPad: '方向',
  direction: (direction) => `${WAYS[direction]}へ動かす`,
  board: '2048 ゲーム',
  moveKeys: '矢印キーか W、A、S、D でタイルを動かします。同じタイルは合体します。',
  undoKeys: 'U で元に戻し、Y でやり直します。',
  restartKey: 'R で新しいゲームを始めます。',
  readKey: 'B で盤面を読み上げます。',
  keepPlayingKey: 'Enter で続けます。',
  table: '盤面',
  empty: '空き',
  tile: String,
  row: (row, cells) => `${row}行目：${cells.join('、')}。`,
  scoreIs: (score) => `スコア ${score}。`,
  moved: (move) =>
    `${WAYS[move.direction]}へ移動。` +
    merges(
      move,
      (tiles) => `合体して ${tiles.join('、')}。`,
      (pairs, highest) => `${pairs}組が合体、最大 ${highest}。`,
    ) +
    `${move.spawned.row + 1}行${move.spawned.column + 1}列に新しい ${move.name(move.spawned.value)}。` +
    `スコア ${move.score}。`,
  blocked: (direction) => `${WAYS[direction]}へは動かせません。`,
  undone: '元に戻しました。',
  restarted: '新しいゲームです。元に戻すと前のゲームに戻ります。',

  shortcut: (action, keys) => `${action}：${keys.join('、')}。`,
  readBoard: '盤面を読み上げる',
  tileAt: (tile, row, column) => `${row}行${column}列、${tile}。`,
  cellsLeft: (count) => (count ? `空きは${count}マス。` : '空きはありません。'),
  restore: '前のゲームに戻る',
  restored: '前のゲームに戻りました。',

  wall: '壁',
  wallRule: 'タイルは壁で止まります。',
  slideKeys: '矢印キーか W、A、S、D でタイルを動かします。',
  fibonacciRule: '1 と 1、および 2 と 3 のように隣り合うフィボナッチ数が合体します。',

  movesLeft: '残り手数',
  time: '時間',
  movesLeftIs: (count) => `残り${count}手。`,
  secondsLeftIs: (count) => `残り${count}秒。`,
  stuck: '動かせるタイルがありません。',
  outOfMoves: '残り手数がありません。',
  timeUp: '時間切れです。',
  ended: 'ゲームを終了しました。',

  powerUps: 'アイテム',
  swap: '交換',
  remove: '消去',
  charges: (count) => `残り${count}回`,
  earnedBy: (tile) => `${tile} ごとに +1`,
  earned: (powerUp) => `${powerUp}を獲得。`,
  pickToSwap: '交換するタイルを2つ選択',
  pickToSwapWith: (tile) => `${tile} と交換するタイルを選択`,
  pickToRemove: '消去するタイルを選択',
  pickKeys: '矢印キーで移動、Enter で選択、Escape でキャンセル。',
  cannotPick: '選択できません。',
  cancel: 'キャンセル',
  cancelled: 'キャンセルしました。',
  swapped: (first, second) => `${first} と ${second} を交換しました。`,
  removed: (tile) => `${tile} を消去しました。`,

  topTile: (tile) => `最大のタイル：${tile}`,
  ladder: 'タイルの順番',
  notReached: '未到達',
  share: '共有',
  pictureSaved: '画像を保存しました。',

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
  leavesCorner: (played, tile) => `${WAYS[played]}へ動かすと ${tile} が隅から離れます。`,
  partsPair: (played, tile, other = tile) =>
    `${WAYS[played]}へ動かすと合体できた ${tile} と ${other} が離れます。`,
  crowds: (played, left, instead) =>
    `${WAYS[played]}へ動かすと空きが${instead}マスではなく${left}マスになります。`,
  ratedLower: (played, percent) => `${WAYS[played]}へ動かすと盤面の評価が${percent}%下がります。`,
  ignoresLimit: '解析は手数の制限を考慮しません。',
  retry: '再挑戦',
  findBetter: (move, played) => `${move}手目：${WAYS[played]}より良い手を探しましょう。`,
  goodTry: (direction) => `正解、${WAYS[direction]}は良い手です。`,
  badTry: (direction) => `${WAYS[direction]}より良い手があります。`,
  nextMistake: '次の悪手',
  close: '閉じる',
  solverFailed: '解析できませんでした。接続を確認してもう一度お試しください。',
}

/** Japanese, model-translated. */
export const ja: Locale = {
  lang: 'ja',
  dir: 'ltr',
  labels,
  formatNumber: (value) => inThrees(value, ','),
}
