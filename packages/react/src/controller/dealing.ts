import { createGame, type Game, type GameOptions } from '@2048/core'

/** The props that decide which game is dealt. `options` holds only those that the host gave. */
export interface Deal {
  options: GameOptions
  game?: Game | null
  defaultGame?: Game
  /** Whose game it is. With one, the game waits for that player's save. */
  playerKey?: string
}

/** A fresh game inherits an earlier one's rules, but not how it started. */
const OPTIONS = {
  size: 'rule',
  seed: 'start',
  target: 'rule',
  fourChance: 'rule',
  startTiles: 'rule',
  startGrid: 'start',
  startScore: 'start',
  moveLimit: 'rule',
  powerUps: 'rule',
  walls: 'rule',
  merge: 'rule',
} satisfies Record<keyof GameOptions, 'rule' | 'start'>

/** Parts the game options that the host gave from its other props. */
export function splitOptions<Props extends GameOptions>(
  props: Props,
): [GameOptions, Omit<Props, keyof GameOptions>] {
  const given = Object.entries(props)
  const options = given.filter(([name, value]) => name in OPTIONS && value !== undefined)
  const others = given.filter(([name]) => !(name in OPTIONS))
  return [Object.fromEntries(options), Object.fromEntries(others) as Props]
}

export function rulesOf({ options }: Game): GameOptions {
  const rules: GameOptions = Object.fromEntries(
    Object.entries(options).filter(([name]) => OPTIONS[name as keyof GameOptions] === 'rule'),
  )
  return options.startGrid ? { ...rules, startTiles: undefined } : rules
}

/**
 * The options as a list, spelled one way however the host spelled them. Bad options throw. Saves
 * are named by it, so it never changes.
 */
export function identify(options: GameOptions, timeLimit: number | undefined): unknown[] {
  const dealt = createGame({ seed: '', ...options }).options
  const { size, target, fourChance, startTiles, startScore, seed, startGrid, ...others } = dealt
  // Any other option is there only while it is in force, so a new one renames no save.
  const inForce = timeLimit || Object.keys(others).length ? [{ ...others, timeLimit }] : []
  const start = ['seed' in options ? seed : null, startGrid]
  return [size, target, fourChance, startTiles, startScore, ...inForce, ...start]
}

const isFixed = (options: GameOptions): boolean => 'seed' in options || !!options.startGrid

/** A board with no tiles. It has the rules, so that the parts which show them hold their place. */
export function blank({ defaultGame, options }: Deal): Game {
  const rules = rulesOf(defaultGame ?? createGame({ seed: '', ...options }))
  return createGame({ ...rules, seed: '', startTiles: 0 })
}

/** What to show while neither randomness nor a save may be read. */
export function preview(deal: Deal): Game {
  const { defaultGame, options, playerKey } = deal
  if (playerKey || !(defaultGame || isFixed(options))) return blank(deal)
  return defaultGame ?? createGame({ seed: '', ...options })
}

/**
 * A new game by the host's rules, never a loaded game's: it will count toward the host's best.
 * `seed` is used unless the host has set one.
 */
export function redeal({ defaultGame, options }: Deal, seed: string): Game {
  const rules = defaultGame ? rulesOf(defaultGame) : {}
  // Its size and tile count could contradict a shape that the props give.
  if (options.size || options.startGrid) rules.size = rules.startTiles = undefined
  try {
    return createGame({ ...rules, seed, ...options })
  } catch {
    // The props are sound alone, so they rule out what is inherited, such as a wall off their board.
    return createGame({ seed, ...options })
  }
}

/** Whether a restart could have dealt this game. */
export function couldDeal(deal: Deal, { options }: Game): boolean {
  // Dealt again, because a host's database may have put the keys in another order.
  const [ours, theirs] = [redeal(deal, options.seed), createGame(options)]
  return JSON.stringify(ours.options) === JSON.stringify(theirs.options)
}

/** Whether the game has the host's seed and start grid, where the host has set them. */
export function beganAsAsked({ options }: Deal, { options: { seed, startGrid } }: Game): boolean {
  return (
    seed === String(options.seed ?? seed) &&
    String(startGrid) === String(options.startGrid ?? startGrid)
  )
}

/** With a seed or a start grid, only the game that they deal is the board's own. */
export function belongs(deal: Deal, game: Game): boolean {
  return !isFixed(deal.options) || couldDeal(deal, game)
}
