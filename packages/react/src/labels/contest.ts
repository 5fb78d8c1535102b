/** The strings of `@2048/react/contest`. A `date` argument is a day and a time, already written out. */
export interface ContestLabels {
  /** Shown until the server has answered. */
  loading: string
  /** What every contest has in common, above the start button. */
  contestRules: string
  /** The heading of the player's remaining rounds. */
  triesLeft: string
  /** The label of a guest's name, and the heading of the leaderboard's names. */
  playerName: string
  /** The button that spends a try. */
  start: string
  /** The button that ends a round early. */
  giveUp: string
  /** The button that confirms it. */
  confirmGiveUp: string
  /** Before the contest opens. */
  opensAt: (date: string) => string
  /** While it is open. */
  closesAt: (date: string) => string
  /** Once it has closed. */
  contestClosed: string
  /** To a stranger, where the host signs players in. */
  signIn: string
  /** To a player who has used every try. */
  noTries: string
  /** A name was refused. */
  badName: string
  /** The server does not answer. */
  offline: string
  /** Follows `offline`: the turns that the server lacks. */
  unsent: (count: number) => string
  /** Follows `unsent`, when no more turns are taken. */
  resting: string
  /** The board has gone back to the server's turns, which were made on another device. */
  diverged: string
  /** The round was over when its last turns arrived. */
  tooLate: string
  /** Any other refusal. */
  contestFailed: string
  /** The leaderboard's name. */
  leaderboard: string
  /** The heading of a place on it. */
  rank: string
  /** The heading of its highest tiles. */
  highestTile: string
  /** Marks the player's own row. */
  you: string
  /** Shown while it is empty. */
  noScores: string
  /** The button that adds its next page. */
  showMore: string
  /** How to move, for someone who has never played. */
  howToPlay: string
  /** Follows `howToPlay`, unless the contest has another rule for merging. */
  equalRule: string
  /** Names the player, between rounds. */
  playingAs: (name: string) => string
  /** The button that lets a guest type another name. */
  changeName: string
  /** The button that stores that name. */
  saveName: string
  /** The button by which a guest makes way for the next person. */
  leave: string
  /** The button that confirms it. */
  confirmLeave: string
  /** Another guest has that name. */
  nameTaken: string
  /** Marks a field that may be left empty. */
  optional: string
  /** A field's value was refused. `label` is the host's label for that field. */
  badField: (label: string) => string
  /** Warns a new guest whose browser keeps neither cookies nor `localStorage`. */
  forgetful: string
  /** The button that enters a live contest. */
  join: string
  /** Shown between live rounds. */
  waiting: string
  /** The heading of the countdown to a live round. */
  getReady: string
  /** Names the other board that a live round shows. */
  rival: string
  /** The heading of the rank, when the round that has just ended is not the player's best. */
  bestRank: string
  /** The heading of the text that the host's `reward` gave. */
  reward: string
  /** A round was asked for before the contest opened. */
  notOpen: string
  /** The organiser has stopped new players from joining. */
  joiningClosed: string
  /** To a player whom the organiser has blocked. */
  playerBlocked: string
  /** The round on the board was deleted from the server. */
  roundRemoved: string
}
