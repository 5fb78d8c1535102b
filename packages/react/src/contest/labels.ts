import type { ContestLabels, GameLabels } from '../labels'

export type ContestStrings = GameLabels & ContestLabels

const ENGLISH: ContestLabels = {
  loading: 'Loading…',
  contestRules: 'Your best round counts. There is no undo.',
  triesLeft: 'Tries left',
  playerName: 'Name',
  start: 'Start',
  giveUp: 'End round',
  confirmGiveUp: 'Yes, end it',
  opensAt: (date) => `Opens ${date}.`,
  closesAt: (date) => `Closes ${date}.`,
  contestClosed: 'The contest is closed.',
  signIn: 'Sign in to play.',
  noTries: 'You have no tries left.',
  badName: 'Type a name of up to 40 ordinary characters.',
  offline: 'No connection. Trying again…',
  unsent: (count) => `${count} ${count === 1 ? 'move is' : 'moves are'} not sent yet.`,
  resting: 'Play goes on once they are.',
  diverged: 'This round went on elsewhere. The board now shows it as it stands.',
  tooLate: 'Your last moves arrived too late to count.',
  contestFailed: 'That did not work. Try again later.',
  leaderboard: 'Leaderboard',
  rank: 'Rank',
  highestTile: 'Top tile',
  you: 'you',
  noScores: 'No scores yet.',
  showMore: 'Show more',
  howToPlay: 'Slide the tiles with a swipe or the arrow keys.',
  equalRule: 'Equal tiles merge.',
  playingAs: (name) => `Playing as ${name}`,
  changeName: 'Change name',
  saveName: 'Save',
  leave: 'Leave',
  confirmLeave: 'Yes, leave for good',
  nameTaken: 'That name is taken.',
  optional: 'optional',
  badField: (label) => `Check this field: ${label}`,
  forgetful: 'This browser stores nothing here, so a reload will forget you.',
  join: 'Join',
  waiting: 'Waiting for the next round…',
  getReady: 'Get ready',
  rival: 'Nearest rival',
  bestRank: 'Rank of your best round',
  reward: 'Your reward',
  notOpen: 'The contest is not open yet.',
  joiningClosed: 'No new players can join.',
  playerBlocked: 'The organiser has blocked you.',
  roundRemoved: 'The organiser has removed your round.',
}

/** The host's labels travel with the game's own, which knows nothing of a contest's. */
export function contestLabels(labels: GameLabels): ContestStrings {
  return { ...ENGLISH, ...labels }
}

const REFUSALS: Record<
  string,
  Exclude<keyof ContestLabels, 'opensAt' | 'closesAt' | 'unsent' | 'playingAs' | 'badField'>
> = {
  'invalid-name': 'badName',
  'sign-in': 'signIn',
  'no-tries': 'noTries',
  closed: 'contestClosed',
  diverged: 'diverged',
  'round-over': 'tooLate',
}

/** The server's own messages are in English, and some are for its host. */
export function explain({ code }: { code: string }, labels: ContestLabels): string {
  return labels[REFUSALS[code] ?? 'contestFailed']
}
