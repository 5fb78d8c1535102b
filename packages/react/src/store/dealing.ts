import { createGame, type Game, type GameOptions } from '@2048/core'

/** The props that decide which game is dealt. `options` holds only those that the host gave. */
export interface Deal {
  options: GameOptions
  game?: Game | null
  defaultGame?: Game
  storageKey?: string
}

/** Refuses the likely mix-ups, such as a game code or a `Result` in place of its game. */
export function checkGame(name: string, game: Game): Game {
  if (game?.internal) return game
  throw new TypeError(`${name} takes a Game, from createGame() or deserialize().value.`)
}

/** What a fresh game inherits from an earlier one: everything but how it began. */
function rulesOf({ options }: Game): GameOptions {
  const { size, target, fourChance, startTiles, startGrid } = options
  return { size, target, fourChance, startTiles: startGrid ? undefined : startTiles }
}

/** The options in force. A controlled game brings its own. */
export function optionsOf({ game, options }: Deal): GameOptions {
  return game ? rulesOf(checkGame('game', game)) : options
}

/** The options as a list, spelled one way however the host spelled them. Bad options throw. */
export function identify(options: GameOptions): unknown[] {
  const { size, target, fourChance, startTiles, startScore, seed, startGrid } = createGame({
    seed: '',
    ...options,
  }).options
  return [
    size,
    target,
    fourChance,
    startTiles,
    startScore,
    'seed' in options ? seed : null,
    startGrid,
  ]
}

/** What to render before mounting, when neither randomness nor storage may be read. */
export function preview({ game, defaultGame, options, storageKey }: Deal): Game {
  if (game) return game
  const dealt = defaultGame
    ? checkGame('defaultGame', defaultGame)
    : createGame({ seed: '', ...options })
  const known = defaultGame || 'seed' in options || options.startGrid
  if (known && game !== null && storageKey === undefined) return dealt
  return createGame({ size: dealt.options.size, seed: '', startTiles: 0 })
}

/** A new game by the host's rules, never a loaded game's: it will count toward the host's best. */
export function redeal({ game, defaultGame, options }: Deal): Game {
  if (game) return createGame(rulesOf(game))
  const rules = defaultGame ? rulesOf(defaultGame) : {}
  // Its size and tile count could contradict a shape that the props give.
  if (options.size || options.startGrid) rules.size = rules.startTiles = undefined
  return createGame({ ...rules, ...options })
}
