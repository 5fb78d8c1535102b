// A contest that lives in the page, with made-up rivals who play by themselves. It checks nothing.
import {
  historyOf,
  nextSpawns,
  replay,
  snapshotOf,
  splitTurns,
  SUPPLIED_SLIDES,
  type Entrant,
  type FieldValues,
  type Info,
  type LiveRound,
  type NewTurns,
  type Round,
  type Standing,
  type Terms,
} from '@2048/core/internal'
import {
  createGame,
  endGame,
  legalMoves,
  move,
  serialize,
  toGrid,
  type Game,
} from '@2048/react/core'

export interface Setup extends Partial<Omit<Terms, 'now' | 'liveRound'>> {
  /** What any finished round earns. */
  reward?: string
}

interface Try {
  game: Game
  endsAt: number | null
  /** The live round that it belongs to. */
  heat?: number
}

export interface Player {
  key: string
  name: string
  fields: FieldValues
  blocked: boolean
  tries: Try[]
}

export const OWN_KEY = 'me'
export const COUNTDOWN_MS = 3000
const RIVALS = 14

const topTileOf = ({ tiles }: Game) => Math.max(...tiles.map(({ value }) => value))
const isOver = ({ game, endsAt }: Try) => game.over || Date.now() >= (endsAt ?? Infinity)

/** Plays on to that many turns, with a habit of the rival's own. */
function playTo(game: Game, turns: number, habit: number): Game {
  while (game.moveCount < turns && !game.over) {
    const moves = legalMoves(game)
    game = move(game, moves[(game.moveCount * habit + (game.moveCount >> 2)) % moves.length]!)
  }
  return game
}

export function createStandIn({ reward, ...setup }: Setup) {
  const terms: Omit<Terms, 'now' | 'liveRound'> = {
    ...{ title: null, rules: {}, timeLimit: null, tries: null, opens: null, closes: null },
    ...{ joining: true, live: false, fields: {}, ...setup },
  }
  const deal = (seed?: number) => createGame({ ...terms.rules, seed })
  const state = {
    heat: null as Omit<LiveRound, 'phase'> | null,
    players: Array.from({ length: RIVALS }, (_, index): Player => {
      const game = endGame(playTo(deal(index), 95 - 6 * index, index + 1))
      return {
        key: `${index + 1}`,
        name: `Player ${index + 1}`,
        fields: { email: `player${index + 1}@example.com`, consent: true },
        blocked: false,
        tries: terms.live ? [] : [{ game, endsAt: null }],
      }
    }),
  }
  const find = (key: string) => state.players.find((player) => player.key === key)

  function liveRound(): LiveRound | null {
    const { heat } = state
    if (!heat) return null
    const now = Date.now()
    return {
      ...heat,
      phase: now < heat.startsAt ? 'countdown' : now < heat.endsAt ? 'playing' : 'over',
    }
  }

  /** Deals a player their next round, if they may have one now. */
  function start(player: Player): void {
    const last = player.tries.at(-1)
    const round = liveRound()
    if (last && !isOver(last)) return
    if (!terms.live) {
      player.tries.push({
        game: deal(),
        endsAt: terms.timeLimit && Date.now() + terms.timeLimit * 1000,
      })
    } else if (round?.phase === 'playing' && last?.heat !== round.number) {
      player.tries.push({ game: deal(round.startsAt), endsAt: round.endsAt, heat: round.number })
    }
  }

  /** Lets each rival of a live round make the moves that they have had the time for. */
  function moveRivals(): void {
    const { heat } = state
    if (!heat) return
    for (const player of state.players.filter(({ key }) => key !== OWN_KEY)) {
      start(player)
      const last = player.tries.at(-1)
      if (last?.heat !== heat.number) continue
      const habit = Number(player.key)
      const seconds = (Math.min(Date.now(), heat.endsAt) - heat.startsAt) / 1000
      last.game = playTo(last.game, seconds * (2 + (habit % 4) / 5), habit)
    }
  }

  /** By each player's best round, or by their round of one heat. */
  function standings(heat?: number): (Standing & { moves: number })[] {
    const entries = state.players.flatMap(({ key, name, blocked, tries }) => {
      const games = tries.filter((one) => !heat || one.heat === heat).map(({ game }) => game)
      const [game] = games.sort((a, b) => b.score - a.score)
      return game && !blocked ? [{ key, name, game }] : []
    })
    return entries
      .sort((a, b) => b.game.score - a.game.score)
      .map(({ game, ...player }, index) => ({
        ...player,
        rank: index + 1,
        score: game.score,
        moves: game.moveCount,
        topTile: topTileOf(game),
        grid: toGrid(game),
      }))
  }

  function show(round: Try, index: number): Round {
    const { game, endsAt } = round
    const over = isOver(round)
    const { moveCount, score } = game
    const spawns = over ? [] : nextSpawns(game, SUPPLIED_SLIDES)
    const code = over ? serialize(game) : null
    return {
      id: `${index}`,
      moveCount,
      score,
      position: snapshotOf(game),
      spawns,
      endsAt,
      over,
      code,
    }
  }

  const showTerms = (): Terms => ({ ...terms, now: Date.now(), liveRound: liveRound() })

  function entrant({ key, tries, ...player }: Player): Entrant {
    const {
      rank = null,
      score = null,
      topTile = null,
    } = standings().find((one) => one.key === key) ?? {}
    const earned = (tries.some(isOver) && reward) || null
    return {
      ...player,
      key,
      id: key,
      rank,
      score,
      topTile,
      triesUsed: tries.length,
      reward: earned,
    }
  }

  function info(): Info {
    const player = find(OWN_KEY)
    if (!player) return { ...showTerms(), me: null }
    const { name, rank, score: best, triesUsed, reward: earned } = entrant(player)
    const last = player.tries.map(show).at(-1) ?? null
    const me = {
      ...{ name, rank, best, reward: earned, rewardPending: false },
      ...{ joined: true, needsFields: false, canRename: true, canLeave: !reward },
      triesLeft: terms.tries && terms.tries - triesUsed,
      round: last?.over ? null : last,
      lastRound: last?.over ? last : null,
      liveRound: player.tries.at(-1)?.heat ?? null,
    }
    return { ...showTerms(), me }
  }

  function accept(index: number, { from, turns, end }: NewTurns) {
    const round = find(OWN_KEY)!.tries[index]!
    const known = splitTurns(historyOf(round.game)).slice(from).join('')
    const game = replay(round.game, turns.slice(known.length), Infinity)
    round.game = end ? endGame(game) : game
    const shown = show(round, index)
    return { ...shown, position: undefined, now: Date.now(), info: shown.over ? info() : undefined }
  }

  function roundsOf(player: Player) {
    const { score: best } = entrant(player)
    const rounds = player.tries.map((round, index) => {
      const { score, moveCount: moves, code } = show(round, index)
      const topTile = topTileOf(round.game)
      return {
        number: index + 1,
        liveRound: round.heat ?? null,
        score,
        topTile,
        moves,
        seconds: moves,
        dealtAt: 0,
        best: score === best,
        code,
      }
    })
    return rounds.reverse()
  }

  return {
    terms,
    state,
    find,
    start,
    moveRivals,
    standings,
    showTerms,
    entrant,
    info,
    accept,
    roundsOf,
  }
}
