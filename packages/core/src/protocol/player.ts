// What a contest's server and its players' pages say to each other. It is here because both are built
// on the engine and neither on the other. docs/reference/contest-protocol.md says when each is sent.
import type { Spawn } from '../game/internal'
import type { Snapshot } from '../game/supplied'
import type { GameOptions } from '../game/types'

/** Every JSON answer of a contest has this as its `g2048`, and no answer of a gateway has. */
export const PROTOCOL = 2
/** Carries a guest's token: 32 random hexadecimal digits, which the page makes and keeps. */
export const GUEST_HEADER = 'x-g2048-guest'
/** How many slides a page gets the new tiles of, and so how many new ones a request may carry. */
export const SUPPLIED_SLIDES = 30
/** In code points. */
export const MAX_NAME_LENGTH = 40
/** In code points, for each type of field that is typed in. */
export const MAX_FIELD_LENGTH = { text: 200, email: 254 } as const

/** Something that a contest asks each player once. */
export interface Field {
  /** A checkbox's value is a boolean, and the others' are text. */
  type: 'text' | 'email' | 'checkbox'
  /** What the player reads beside it. */
  label: string
  /** Whether it may be left empty or unticked. Default `false`. */
  optional?: boolean
}

/** A player's answers, by the names of the fields. */
export type FieldValues = Record<string, string | boolean>

/** One try, as its own player may know it. */
export interface Round {
  id: string
  /** The turns that the server has. */
  moveCount: number
  score: number
  /** The game after those turns. It is `null` only where `code` is not. */
  position: Snapshot | null
  /** The new tiles of the slides that follow `moveCount`. A round that is over has none. */
  spawns: Spawn[]
  /** When its time is up or the contest closes, whichever is first. */
  endsAt: number | null
  /** Whether the server takes no more turns. */
  over: boolean
  /** The game code, once the round is over and nobody is still playing its deal. */
  code: string | null
}

/** The latest round that the organiser of a live contest has started. */
export interface LiveRound {
  /** From 1. */
  number: number
  /** The end of the countdown. */
  startsAt: number
  endsAt: number
  /** `finishing` is the grace after `endsAt`, in which the last turns may still change the places. */
  phase: 'countdown' | 'playing' | 'finishing' | 'over'
}

/** What a player may know of themself. */
export interface Me {
  name: string
  triesLeft: number | null
  /** The score of the player's best round. */
  best: number | null
  /** The rank of that round. */
  rank: number | null
  /** The round under way. */
  round: Round | null
  /** The latest round, if it is over. A `PUT` with no turns gives the rest of it. */
  lastRound: Pick<Round, 'id' | 'moveCount' | 'score'> | null
  /** Only a signed-in player is known without having joined. */
  joined: boolean
  /** Whether the player has yet to answer the contest's `fields`. */
  needsFields: boolean
  /** False for a signed-in player, and for a guest whom the organiser has renamed. */
  canRename: boolean
  /** False for a signed-in player, and in a contest with a reward. */
  canLeave: boolean
  /** The number of the latest live round that the player has been dealt. */
  liveRound: number | null
  /** The text that the host's `reward` gave for this player. */
  reward: string | null
  /** Whether `reward` has yet to answer for a round that is over. Ask again in a few seconds. */
  rewardPending: boolean
}

/** What anyone may know of a contest. What it does not have, such as a time limit, is `null`. */
export interface Terms {
  /** The server's time, in milliseconds since 1970, as is every time that is a number. */
  now: number
  /** The command's `--title`. */
  title: string | null
  rules: GameOptions
  /** In seconds. */
  timeLimit: number | null
  tries: number | null
  /** An ISO date and time. */
  opens: string | null
  /** An ISO date and time. */
  closes: string | null
  /** Whether new players may join. */
  joining: boolean
  /** Whether the organiser starts each round. */
  live: boolean
  liveRound: LiveRound | null
  /** What is asked with the name, in order. */
  fields: Record<string, Field>
}

/** The answer to `GET /`, and to every request that changes who the player is or deals a round. */
export interface Info extends Terms {
  /** `null` for someone whom the server does not know. */
  me: Me | null
  /** Set for a stranger who must sign in to play. */
  signIn?: true
  /** Set if the organiser has blocked this player or this browser. */
  blocked?: true
}

/** The body of `POST /player` and of `POST /rounds`. */
export interface Entry {
  name?: string
  fields?: FieldValues
}

/** The body of `PUT /rounds/ID`. */
export interface NewTurns {
  /** A `moveCount` that the server has given for this round. */
  from: number
  /** The turns that follow it, as a history spells them. */
  turns: string
  /** Gives the round up after them. */
  end?: boolean
}

/** The answer to `PUT /rounds/ID`. */
export interface Progress extends Omit<Round, 'position'> {
  now: number
  /** Present if the server has turns beyond those that were sent. */
  position?: Snapshot | null
  /** Present once the round is over: the answer that `GET /` would give. */
  info?: Info
}

/** A row of `GET /scores`. */
export interface ScoreRow {
  rank: number
  name: string
  score: number
  topTile: number
  moves: number
  /** `null` while the round's deal is being played. */
  code: string | null
}

/** The answer to `GET /scores`. */
export interface ScorePage {
  scores: ScoreRow[]
  /** The row of whoever asks, on this page or not. */
  me: Omit<ScoreRow, 'code'> | null
  /** The `after` of the next page. */
  next: string | null
}

/** A player as others see them during play. */
export interface Standing {
  /** Stays with the player as their rank changes. It is not their id. */
  key: string
  rank: number
  name: string
  score: number
  topTile: number
  /** The board as `toGrid` gives it, for a rival and for the leaders. */
  grid: number[][] | null
}

/** The answer to `GET /live`. */
export interface Live {
  now: number
  liveRound: LiveRound | null
  /** How many have joined. */
  players: number
  /** How many have been dealt `liveRound`. */
  playing: number
  /** The player's own place in `liveRound`. */
  rank: number | null
  /** The player one place ahead, or for the leader the one behind. */
  rival: Standing | null
}

/** Why the contest refused a request. Later versions may add causes. */
export type RefusalCode =
  | 'invalid-request'
  | 'invalid-name'
  | 'invalid-field'
  | 'invalid-turns'
  | 'sign-in'
  | 'unrecognised'
  | 'not-organiser'
  | 'other-origin'
  | 'not-allowed'
  | 'blocked'
  | 'not-joining'
  | 'not-open'
  | 'closed'
  | 'no-tries'
  | 'not-found'
  | 'name-taken'
  | 'diverged'
  | 'round-over'
  | 'round-under-way'
  | 'other-rules'
  | 'too-large'
  | 'not-json'
  | 'too-many-requests'
  | 'server-fault'
  | 'unavailable'
  | 'outdated-page'

/** The answer to a request that was turned down. */
export interface Refused {
  code: RefusalCode
  /** In English. */
  message: string
  /** With `diverged` and `round-over`: the round as the server has it. */
  round?: Round
  /** With `invalid-field`: the field's name. */
  field?: string
  /** With `invalid-name` and `invalid-field`. */
  reason?: 'missing' | 'too-long' | 'malformed'
  /** With `too-many-requests`: the seconds to wait. */
  retryAfter?: number
}
