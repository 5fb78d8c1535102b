import type { GameLabels } from '../../labels'
import { merges } from '../merges'

export const WAYS = { up: '上', down: '下', left: '左', right: '右' }

export const game: GameLabels = {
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

  otherCopy: (score, moves) => `このゲームには別のセーブがあります（スコア${score}、${moves}手）。`,
  switchCopy: '切り替える',
  discardCopy: '破棄する',
  switchedCopy: '別のセーブに切り替えました。',
  discardedCopy: 'セーブを破棄しました。',
  saveFailed: 'ゲームを保存できませんでした。再試行しています…',
  hideNotice: '隠す',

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
}
