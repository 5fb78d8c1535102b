import { createGame, type Game, type GameOptions } from '@2048/core'

/** The props that decide which game is dealt. `options` holds only those that the host gave. */
export interface Deal {
  options: GameOptions
  game?: Game | null
  defaultGame?: Game
  storageKey?: string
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

/** What to render before mounting, when neither randomness nor storage may be read. */
export function preview({ game, defaultGame, options, storageKey }: Deal): Game {
  if (game) return game
  const dealt = defaultGame ?? createGame({ seed: '', ...options })
  const known = defaultGame || 'seed' in options || options.startGrid
  if (known && game !== null && storageKey === undefined) return dealt
  // With the rules, so that the parts which show them hold their place.
  return createGame({ ...rulesOf(dealt), seed: '', startTiles: 0 })
}

/**
 * A new game by the host's rules, never a loaded game's: it will count toward the host's best.
 * `seed` is used unless the host has set one.
 */
export function redeal({ game, defaultGame, options }: Deal, seed: string): Game {
  if (game) return createGame({ ...rulesOf(game), seed })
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

/** A slot with a seed or a start grid holds its own deal alone. Any other holds any game. */
export function belongs(deal: Deal, game: Game): boolean {
  const isOpen = deal.game || !('seed' in deal.options || deal.options.startGrid)
  return !!isOpen || couldDeal(deal, game)
}
