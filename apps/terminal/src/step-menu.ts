import { formatGrid, type Grid } from '@2048/core'
import { createInterface } from 'node:readline'
import type { Flags } from './flags'
import type { Host } from './host'
import { describeMistake, InputError } from './input'
import { loadGrid } from './load'
import { applyStep, findStep, listSteps } from './steps'

const MENU = `${listSteps()}\n   u  undo    f  another file    ?  this menu    q  quit`

/** Asks for a file, then for one step after another, until `q` or the end of the input. */
export async function runStepMenu({ load, options }: Flags, host: Host): Promise<void> {
  const print = (text: string): void => void host.stdout.write(`\n${text}\n\n`)
  let boards: Grid[] = []

  async function open(path: string): Promise<void> {
    if (path === '-') throw new InputError('The menu reads standard input itself: name a file.')
    boards = [await loadGrid(path, host)]
    print(`${MENU}\n\n${formatGrid(boards[0]!)}`)
  }
  if (load !== undefined) await open(load)

  const terminal = Boolean(host.stdin.isTTY && host.stdout.isTTY)
  const reader = createInterface({ input: host.stdin, output: host.stdout, terminal })
  // `question` would lose the lines that a pipe delivers before they are asked for.
  const lines = reader[Symbol.asyncIterator]()

  /** `undefined` when the user has finished. */
  async function ask(prompt: string): Promise<string | undefined> {
    if (terminal) {
      reader.setPrompt(`${prompt}: `)
      reader.prompt()
    }
    const line = await lines.next()
    if (line.done && terminal) host.stdout.write('\n')
    return line.done || /^\s*q(uit)?\s*$/i.test(line.value) ? undefined : line.value.trim()
  }

  /** Carries out one answer, and returns whether to go on. */
  async function obey(answer: string): Promise<boolean> {
    const [name = '', ...args] = answer.split(/\s+/)
    const command = name.toLowerCase()
    // A terminal puts quotes around the path of a file that is dropped on it.
    if (!boards.length) await open(answer.replace(/^(["'])(.*)\1$/, '$2'))
    else if (command === 'f') boards = []
    else if (command === '?') print(MENU)
    else if (command === 'u') {
      if (boards.length > 1) boards.pop()
      print(formatGrid(boards.at(-1)!))
    } else {
      const step = findStep(name)
      for (const parameter of step.parameters?.slice(args.length) ?? []) {
        const value = await ask(parameter)
        if (value === undefined) return false
        args.push(value)
      }
      const { grid, text } = applyStep(step, boards.at(-1)!, args, options)
      if (grid !== boards.at(-1)) boards.push(grid)
      print(text)
    }
    return true
  }

  try {
    for (let goesOn = true; goesOn;) {
      const answer = await ask(boards.length ? 'Step' : 'File')
      try {
        goesOn = answer !== undefined && (!answer || (await obey(answer)))
      } catch (error) {
        // A person can try again, but a script's later steps would work on the wrong board.
        if (!host.stdin.isTTY) throw error
        host.stderr.write(describeMistake(error))
      }
    }
  } finally {
    reader.close()
  }
}
