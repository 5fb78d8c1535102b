import type { GameOptions } from '@2048/core'
import type { RefusalCode } from '@2048/core/internal'
import type { ContestLabels, GameLabels } from '../labels'
import { unusualRules } from '../speech/instructions'
import type { ContestApi, ContestState } from './types'

export type ContestStrings = GameLabels & ContestLabels

/** What the parts of a contest's page take. */
export interface PartProps {
  contest: ContestApi
  labels: ContestStrings
}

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

/** The rules of a round, for someone who has never played. */
export function describeRules(rules: GameOptions, labels: ContestStrings): string {
  return [
    labels.howToPlay,
    rules.merge === 'fibonacci' ? '' : labels.equalRule,
    ...unusualRules(rules, labels),
    labels.contestRules,
  ].join(' ')
}

type Sentence = { [Key in keyof ContestLabels]: ContestLabels[Key] extends string ? Key : never }

const REFUSALS: Partial<Record<RefusalCode, Sentence[keyof ContestLabels]>> = {
  'invalid-name': 'badName',
  'name-taken': 'nameTaken',
  'sign-in': 'signIn',
  'no-tries': 'noTries',
  'not-open': 'notOpen',
  closed: 'contestClosed',
  'not-joining': 'joiningClosed',
  blocked: 'playerBlocked',
  'not-found': 'roundRemoved',
  diverged: 'diverged',
  'round-over': 'tooLate',
}

/** What is wrong, if anything. The server's own messages are in English, and some are for its host. */
export function explain(
  { problem, offline, info }: Pick<ContestState, 'problem' | 'offline' | 'info'>,
  labels: ContestLabels,
): string {
  if (offline) return problem?.code === 'sign-in' ? labels.signIn : labels.offline
  if (!problem) return ''
  const field = problem.field && info?.fields[problem.field]
  return field
    ? labels.badField(field.label)
    : labels[REFUSALS[problem.code as RefusalCode] ?? 'contestFailed']
}
