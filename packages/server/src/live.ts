// What waiting players, rivals and the big screen ask for every second. A process reads it for all
// of them at once, so the database's load does not grow with their number.
import { toGrid } from '@2048/core'
import type { Live, Screen, Standing } from '@2048/core/internal'
import { sql } from 'kysely'
import { showTerms } from './info'
import { readLeaders, type NamedRound } from './leaderboard'
import { countPlayers, type Sender } from './players'
import type { Scope } from './scope'
import { readMoment, type Moment } from './state'
import { liveRoundOf } from './timing'
import { gameAt } from './turns'

export interface LiveView {
  forPlayer(sender: Sender): Promise<Live>
  forScreen(): Promise<Screen>
  /** Makes the next request read the database, after a change that should show at once. */
  refresh(): void
}

type Runner = Pick<NamedRound, 'player' | 'key' | 'name' | 'score' | 'top_tile' | 'game'>

const FRESH_MS = 250
const STANDINGS = 20
const BOARDS = 4
const JOINED = 60

/** Shares one reading among the callers of a quarter of a second, and of as long as it takes. */
function shared<T>(read: () => Promise<T>): { get(): Promise<T>; forget(): void } {
  let latest: { value: Promise<T>; at: number; isDone: boolean } | undefined
  return {
    get() {
      if (latest && (!latest.isDone || Math.abs(Date.now() - latest.at) < FRESH_MS))
        return latest.value
      const value = read().finally(() => (reading.isDone = true))
      const reading = { value, at: Date.now(), isDone: false }
      latest = reading
      return value
    },
    forget: () => (latest = undefined),
  }
}

/** The players of the latest live round, from the first place down. */
async function readRunners({ db, contest }: Scope, { heat }: Moment): Promise<Runner[]> {
  if (!heat) return []
  const { rows } = await sql<Runner>`select player, key, name, score, top_tile, game
    from g2048_rounds as round
    join g2048_players as owner on owner.contest = round.contest and owner.id = round.player
    where round.contest = ${contest} and heat = ${heat.number} and heat > 0 and blocked = 0
    order by score desc, precedence desc, round.id desc`.execute(db)
  return rows
}

/** Which guest is at each browser. */
async function readGuests({ db, contest }: Scope): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('g2048_browsers')
    .select(['hash', 'player'])
    .where('contest', '=', contest)
    .where('present', '=', 1)
    .execute()
  return new Map(rows.map(({ hash, player }) => [hash, player]))
}

async function readJoined({ db, contest }: Scope): Promise<Screen['joined']> {
  const { rows } = await sql<Screen['joined'][number]>`select key, name from g2048_players
    where contest = ${contest} and blocked = 0 order by joined_at desc limit ${JOINED}`.execute(db)
  return rows
}

export function createLiveView(scope: Scope): LiveView {
  const race = shared(async () => {
    const moment = await readMoment(scope)
    /** How far the database's clock is ahead of this process's. */
    const ahead = moment.now - Date.now()
    const [players, runners, guests] = await Promise.all([
      countPlayers(scope),
      readRunners(scope, moment),
      moment.heat ? readGuests(scope) : undefined,
    ])
    const places = new Map(runners.map(({ player }, place) => [player, place]))
    return { moment, ahead, players, runners, guests, places }
  })
  const hall = shared(() => Promise.all([readJoined(scope), readLeaders(scope, STANDINGS)]))

  /** The reading, with the time moved on to now. */
  async function readRace(): ReturnType<typeof race.get> {
    const reading = await race.get()
    return { ...reading, moment: { ...reading.moment, now: Date.now() + reading.ahead } }
  }

  function standingOf(moment: Moment, runner: Runner, place: number, withBoard: boolean): Standing {
    const { key, name, score, top_tile: topTile, game } = runner
    const shows = withBoard && game && liveRoundOf(moment)?.phase !== 'countdown'
    const grid = shows ? toGrid(gameAt(game, scope.settings.gameOptions)) : null
    return { key, rank: place + 1, name, score, topTile, grid }
  }

  return {
    async forPlayer({ account, browser }) {
      const { moment, players, runners, guests, places } = await readRace()
      const id = account?.id ?? browser.map((hash) => guests?.get(hash)).find(Boolean)
      const place = id === undefined ? undefined : places.get(id)
      const rivalPlace = place === 0 ? 1 : (place ?? 0) - 1
      const rival = runners[rivalPlace]
      return {
        now: moment.now,
        liveRound: liveRoundOf(moment),
        players,
        playing: runners.length,
        rank: place === undefined ? null : place + 1,
        rival: rival ? standingOf(moment, rival, rivalPlace, true) : null,
      }
    },
    async forScreen() {
      const [{ moment, players, runners }, [joined, leaders]] = await Promise.all([
        readRace(),
        hall.get(),
      ])
      return {
        ...showTerms(scope, moment),
        players,
        joined,
        standings: (moment.heat ? runners : leaders)
          .slice(0, STANDINGS)
          .map((runner, place) => standingOf(moment, runner, place, place < BOARDS)),
        overall: leaders.map((leader, place) => standingOf(moment, leader, place, false)),
      }
    },
    refresh() {
      race.forget()
      hall.forget()
    },
  }
}
