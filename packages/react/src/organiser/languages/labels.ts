/** The strings of `@2048/react/organiser`. They are no part of a `Locale`, so no player downloads them. */
export interface OrganiserLabels {
  /** Above the QR code. */
  scanToJoin: string
  /** The heading of those who have joined, and of their number. */
  players: string
  /** Names a live round, or one of a player's tries. */
  roundNumber: (number: number) => string
  /** The heading of the first three at the end. */
  winners: string
  /** The heading of the organiser's page. */
  organiser: string
  /** To anyone else who opens it. */
  notOrganiser: string
  /** The link to the page where people play. */
  playersPage: string
  /** The link to the big screen. */
  bigScreen: string
  /** The button that shows the organiser's own address as a QR code. */
  onPhone: string
  /** The warning beside that code. */
  keepSecret: string
  /** The button that starts a live round. */
  startRound: string
  /** Says that rounds can be played. */
  contestOpen: string
  /** The button that opens the contest. */
  openNow: string
  /** The button that closes it. */
  closeNow: string
  /** The button that confirms it. */
  confirmClose: string
  /** The checkbox that lets new players in. */
  allowJoining: string
  /** The heading of the dates and the tries. */
  terms: string
  /** The label of the opening. */
  opens: string
  /** The label of the close. */
  closes: string
  /** The label of the number of tries. */
  tries: string
  /** Explains those three fields. */
  noLimit: string
  /** Said once a change is stored. */
  saved: string
  /** The dates or the tries were refused. */
  badTerms: string
  /** The heading of the export and the clearing. */
  results: string
  /** The button that saves the export. */
  download: string
  /** The button that deletes every round. */
  clearScores: string
  /** The button that confirms it. */
  confirmClear: string
  /** Said once they are gone. */
  scoresCleared: string
  /** The label of the search. */
  findPlayer: string
  /** Shown while the list of players is empty. */
  noPlayers: string
  /** The heading of the rounds that a player has been dealt. */
  triesUsed: string
  /** The button that goes back to the list. */
  allPlayers: string
  /** The button that blocks a player. */
  block: string
  /** The button that confirms it. */
  confirmBlock: string
  /** The button that lets a blocked player back. */
  unblock: string
  /** Marks a blocked player. */
  isBlocked: string
  /** Says what a block does. */
  blockEffect: string
  /** The button that deletes a player. */
  removePlayer: string
  /** The button that confirms it. */
  confirmRemove: string
  /** The button that replays a round. */
  watch: string
  /** The heading of a round's turns. */
  moveCount: string
  /** Marks a round that cannot be watched yet. */
  underWay: string
  /** The heading of a player's reward. */
  rewardGiven: string
  /** A checkbox that the player ticked. */
  ticked: string
  /** One that they did not. */
  unticked: string
}
