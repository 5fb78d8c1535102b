import {
  createGame,
  deserialize,
  parseGrid,
  parseOriginalSave,
  toGrid,
  type Game,
  type GameOptions,
  type Grid,
  type Result,
} from '@2048/core'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Host } from './host'
import { InputError } from './input-error'
import { nameOf, readInput, toAscii } from './read-input'
import { CODE_LABEL } from './summary'

/** A code fixes the whole game, where a board or a save fixes only the start. */
type Loaded = { game: Game } | { start: GameOptions & { startGrid: Grid } }

/** Finds a code that stands alone, in a link, or in this program's own output. */
function findCode(text: string): string | undefined {
  const rest = text.split(CODE_LABEL).at(-1)!.trim()
  return (/^(\d\d?z.*)/s.exec(rest) ?? /^https?:\S*?[#=](\d\d?z\w*)/.exec(rest))?.[1]
}

function unwrap<T>(result: Result<T>, source?: string): T {
  if (result.ok) return result.value
  throw new InputError(source ? `${source}: ${result.error.message}` : result.error.message)
}

function openCode(code: string, source?: string): Loaded {
  return { game: unwrap(deserialize(code, { maxMoves: Infinity }), source) }
}

async function load(path: string, host: Host): Promise<Loaded> {
  const typedCode = findCode(path)
  if (typedCode && !existsSync(resolve(host.folder, path))) return openCode(typedCode)

  const bytes = await readInput(path, host)
  const text = toAscii(bytes)
  const code = findCode(text)
  if (code) return openCode(code, nameOf(path))
  if (/\{\s*\\?"\w+\\?"\s*:/.test(text) || text.trim() === 'null') {
    const game = unwrap(parseOriginalSave(bytes), nameOf(path))
    return { start: { startGrid: toGrid(game), startScore: game.score, seed: game.options.seed } }
  }
  return { start: { startGrid: unwrap(parseGrid(bytes), nameOf(path)) } }
}

export async function loadGrid(path: string, host: Host): Promise<Grid> {
  const loaded = await load(path, host)
  return 'game' in loaded ? toGrid(loaded.game) : loaded.start.startGrid
}

export async function loadGame(path: string, options: GameOptions, host: Host): Promise<Game> {
  const loaded = await load(path, host)
  if ('game' in loaded) {
    if (!Object.keys(options).length) return loaded.game
    throw new InputError('A game code has its own size, seed and spawns: leave out those flags.')
  }
  if (options.size !== undefined || options.startTiles !== undefined) {
    throw new InputError('A loaded board has its own size and tiles: leave out those flags.')
  }
  return createGame({ ...loaded.start, ...options })
}
