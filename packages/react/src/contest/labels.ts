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
}

/** The host's labels travel with the game's own, which knows nothing of a contest's. */
export function contestLabels(labels: GameLabels): ContestStrings {
  return { ...ENGLISH, ...labels }
}

const REFUSALS: Record<string, Exclude<keyof ContestLabels, 'opensAt' | 'closesAt' | 'unsent'>> = {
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
