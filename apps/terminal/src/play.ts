import type { Game, GameOptions } from '@2048/core'
import { constants } from 'node:os'
import { emitKeypressEvents, type Key } from 'node:readline'
import type { Host } from './host'
import { drawScreen } from './screen'
import { press, type Session } from './session'
import { summarize } from './summary'

/** The alternate screen, with no cursor and no wrapping of long lines; and back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l'
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l'
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

function statusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal]
}

/** Plays until the user quits, prints the game with its code, and returns the exit status. */
export async function play(game: Game, seed: GameOptions['seed'], host: Host): Promise<number> {
  const { stdin, stdout, env } = host
  let session: Session = { game }

  function draw(): void {
    // Some terminals, such as a serial line, report no size.
    const size = { rows: stdout.rows || 24, columns: stdout.columns || 80 }
    const lines = drawScreen(session, { ...size, colour: !env.NO_COLOR })
    // Drawing over the last frame, without clearing it first, does not flicker.
    stdout.write(`\x1b[H${lines.join('\x1b[K\r\n')}\x1b[J`)
  }

  let finish: (status: number) => void
  let fail: (error: unknown) => void
  const finished = new Promise<number>((resolve, reject) => {
    finish = (status) => {
      // At once, since more keys may be waiting in the same read.
      stdin.off('keypress', onKey)
      resolve(status)
    }
    fail = reject
  })
  const onSignal = (signal: NodeJS.Signals): void => finish(statusOf(signal))
  const onEnd = (): void => finish(0)

  function onKey(_: unknown, { name = '', ctrl, meta }: Key): void {
    if (ctrl && name === 'c') return onSignal('SIGINT')
    if (name === 'q' || (ctrl && name === 'd')) return finish(0)
    // Node reports Escape on its own with `meta`.
    if (ctrl || (meta && name !== 'escape')) return
    try {
      session = press(session, name, seed)
      draw()
    } catch (error) {
      fail(error)
    }
  }

  emitKeypressEvents(stdin)
  stdin.setRawMode(true)
  stdin.on('keypress', onKey).on('end', onEnd)
  stdout.on('resize', draw)
  for (const signal of SIGNALS) process.on(signal, onSignal)
  stdout.write(ENTER)
  try {
    draw()
    return await finished
  } finally {
    stdout.off('resize', draw)
    stdin.off('keypress', onKey).off('end', onEnd).pause()
    stdout.write(LEAVE + summarize(session.game))
    stdin.setRawMode(false)
    for (const signal of SIGNALS) process.off(signal, onSignal)
  }
}
