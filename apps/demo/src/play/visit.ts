// The steps from an address to a board: a `Route`, what the library has `Found` of it, and a `Visit`.
import type { Game2048Props } from '@2048/react'
import type { Game } from '@2048/react/core'
import type { Board } from '../games/boards'
import type { SentGame } from '../games/challenge'
import type { Entry } from '../games/entry'
import type { Mode } from '../games/modes'
import type { OpenedChallenge } from '../library/store'

/** What an address asks for. */
export interface Route {
  mode: Mode
  /** Absent where the address names none. */
  board?: Board
  /** A daily's date. */
  day?: string
  /** Whether the address asked for whichever daily is current, and not for a date. */
  isCurrentDaily?: boolean
  /** Whether it asked for a new deal, to send as a challenge. */
  isRematch?: boolean
  /** An address with a game's code, which links.ts reads into the next three fields. */
  link?: string
  /** The game that was sent as a challenge. */
  sent?: SentGame
  /** A friend's answer to `sent`. */
  answer?: Game
  /** Where a new side game starts. */
  position?: Game
  /** The id of a game of the library. */
  resume?: string
  /** What was wrong with the address. */
  problem?: string
}

/** A game to put on the board in place of the saved one. A link's position has no `entry`. */
export interface Arrival {
  game: Game
  entry?: Entry
}

export interface Found extends Route {
  arrival?: Arrival
  /** The library's record of `sent`. */
  opened?: OpenedChallenge
  /** `sent`, if it is a friend's game that the player is up against. */
  rival?: SentGame
}

/** One stay at one address, on one board. */
export interface Visit extends Omit<Found, 'arrival'> {
  /** Each visit has a board of its own, mounted afresh. */
  number: number
  board: Board
  /** The board's rules and save. They show an empty board while the library is being asked. */
  props: Game2048Props
  /** The side game or challenge that was just left, which no mode's button leads back to. */
  left?: { mode: Mode; hash: string }
}
