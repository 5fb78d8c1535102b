import {
  parseGrid,
  parseLink,
  parseOriginalSave,
  toGrid,
  type Game,
  type GameOptions,
  type Grid,
  type Result,
} from '@2048/core'
import { createReadStream, existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { deal } from './board'
import type { Host } from './host'
import { InputError, toNotice } from './input'

/** Room for the code of ten million moves. It stops an endless pipe from filling the memory. */
const MAX_MEGABYTES = 4

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read it.',
}

/** What to call a path in a message. */
function nameOf(path: string): string {
  return path === '-' ? 'standard input' : path
}

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(path: string, host: Host): Promise<Buffer> {
  if (!path) throw new InputError('The file name is empty.')
  const chunks: Buffer[] = []
  let length = 0
  try {
    for await (const chunk of path === '-'
      ? host.stdin
      : createReadStream(resolve(host.folder, path))) {
      chunks.push(chunk as Buffer)
      length += (chunk as Buffer).length
      if (length > MAX_MEGABYTES * 2 ** 20)
        throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`)
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new InputError(`${nameOf(path)}: ${CAUSES[code] ?? message}`)
  }
  return Buffer.concat(chunks)
}

/** A code fixes the whole game, where a board or a save fixes only the start. */
type Loaded = { game: Game } | { start: GameOptions & { startGrid: Grid } }

function unwrap<T>(result: Result<T>, source?: string): T {
  if (result.ok) return result.value
  throw new InputError(source ? `${source}: ${result.error.message}` : result.error.message)
}

/** `undefined` if the input holds no code at all. A damaged one throws. */
function openLink(input: string | Uint8Array, source?: string): Loaded | undefined {
  const result = parseLink(input, { maxMoves: Infinity })
  if (!result.ok && result.error.code === 'invalid-code') return undefined
  return { game: unwrap(result, source) }
}

/** A mistyped row can pass for a title or a header, so the user hears of each line that was left out. */
function openBoard(bytes: Uint8Array, source: string, host: Host): Grid {
  const board = parseGrid(bytes)
  if (board.ok && board.skipped.length) {
    const lines = board.skipped.map((line) => JSON.stringify(line)).join(', ')
    host.stderr.write(toNotice(`${source}: Left out of the board: ${lines}.`))
  }
  return unwrap(board, source)
}

function openPosition(bytes: Uint8Array, source: string, host: Host): Loaded {
  const save = parseOriginalSave(bytes)
  if (!save.ok) return { start: { startGrid: openBoard(bytes, source, host) } }
  const { score, options } = save.value
  return { start: { startGrid: toGrid(save.value), startScore: score, seed: options.seed } }
}

async function load(path: string, host: Host): Promise<Loaded> {
  const typed = existsSync(resolve(host.folder, path)) ? undefined : openLink(path)
  if (typed) return typed
  const bytes = await readInput(path, host)
  return openLink(bytes, nameOf(path)) ?? openPosition(bytes, nameOf(path), host)
}

function hasClassicTiles({ merge = 'equal' }: GameOptions): boolean {
  return merge === 'equal'
}

/** Steps would slide through walls, and merge other rules' tiles wrongly. */
export function checkClassic(options: GameOptions, advice: string): void {
  if (hasClassicTiles(options) && !options.walls) return
  throw new InputError(`Steps follow the classic rules: ${advice}.`)
}

export async function loadGrid(path: string, host: Host): Promise<Grid> {
  const loaded = await load(path, host)
  if ('start' in loaded) return loaded.start.startGrid
  checkClassic(loaded.game.options, 'this game code has others')
  return toGrid(loaded.game)
}

export async function loadGame(path: string, options: GameOptions, host: Host): Promise<Game> {
  if (!hasClassicTiles(options)) {
    throw new InputError(
      'A loaded board has classic tiles, and a game code its own rule: leave out --merge.',
    )
  }
  const loaded = await load(path, host)
  if ('game' in loaded) {
    if (!Object.keys(options).length) return loaded.game
    throw new InputError('A game code has its own size, seed and rules: leave out those flags.')
  }
  if (options.size !== undefined || options.startTiles !== undefined) {
    throw new InputError('A loaded board has its own size and tiles: leave out those flags.')
  }
  return deal({ ...loaded.start, ...options })
}
