import { applyAction, decodeText } from '@2048/core'
import { deal } from './board'
import { readFlags, type Flags } from './flags'
import { HELP } from './help'
import type { Host } from './host'
import { describeMistake, InputError } from './input'
import { checkClassic, loadGame, loadGrid, readInput } from './load'
import { readMoves } from './moves'
import { play } from './play'
import { runStepMenu } from './step-menu'
import { applyStep, findStep } from './steps'
import { summarize } from './summary'

async function runSteps(flags: Flags, host: Host): Promise<void> {
  const { step, load, options } = flags
  if (options.size !== undefined || options.startTiles !== undefined) {
    throw new InputError('Steps work on a loaded board: leave out --size and --start-tiles.')
  }
  if (options.moveLimit !== undefined || options.powerUps) {
    throw new InputError('Steps have no turns: leave out --move-limit, --swap and --remove.')
  }
  checkClassic(options, 'leave out --walls and --merge')
  if (!step) return runStepMenu(flags, host)
  const [name = '', ...args] = step
  const found = findStep(name)
  if (load === undefined) throw new InputError('--step needs a board: add --load FILE.')
  host.stdout.write(`${applyStep(found, await loadGrid(load, host), args, options).text}\n`)
}

async function runGame({ load, moves, options }: Flags, host: Host): Promise<number> {
  if (load === '-' && moves === '-') {
    throw new InputError('--load and --moves cannot both read standard input.')
  }
  const game = load === undefined ? deal(options) : await loadGame(load, options, host)
  const canPlay = host.stdin.isTTY && host.stdout.isTTY && host.env.TERM !== 'dumb' && load !== '-'
  if (moves === undefined && canPlay) return play(game, options.seed, host)

  const letters = moves === '-' ? decodeText(await readInput('-', host)) : (moves ?? '')
  host.stdout.write(summarize(readMoves(letters, game).reduce(applyAction, game)))
  if (moves === undefined && load === undefined) {
    host.stderr.write('2048: Playing needs a terminal. Without one, use --moves.\n')
  }
  return 0
}

/** Runs the program, and returns its exit status. */
export async function run(args: string[], host: Host): Promise<number> {
  try {
    const flags = readFlags(args)
    if (flags.help) host.stdout.write(HELP)
    else if (flags.step || flags.steps) await runSteps(flags, host)
    else return await runGame(flags, host)
    return 0
  } catch (error) {
    host.stderr.write(describeMistake(error))
    return 2
  }
}
