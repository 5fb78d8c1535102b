import { Board2048, Clock, type GameApi } from '@2048/react'
import { deserialize, serialize, type Game } from '@2048/react/core'
import '@2048/react/styles.css'
import { useRef, useState } from 'react'

const SECONDS = 60
/** For the first move, which starts the player's clock, and for the network. */
const GRACE = 15

// A stand-in for your server. It picks the seed, so that nobody can practise the game, and keeps
// its own time, because a game code holds none. It is never told a score: it replays the code.
const started = new Map<string, number>()
const server = {
  async start() {
    const seed = crypto.getRandomValues(new Uint32Array(2)).join('-')
    started.set(seed, Date.now())
    return seed
  },
  async finish(seed: string, code: string) {
    const start = started.get(seed)
    started.delete(seed)
    if (start === undefined) return 'Refused: this round is closed.'
    if (Date.now() - start > (SECONDS + GRACE) * 1000) return 'Refused: it came too late.'
    const result = deserialize(code, { expect: { seed }, maxMoves: SECONDS * 30 })
    if (!result.ok) return `Refused: ${result.error.message}`
    return `The server counts ${result.value.score} points.`
  },
}

export function Sprint() {
  const api = useRef<GameApi>(null)
  const [seed, setSeed] = useState<string>()
  const [isRunning, setRunning] = useState(false)
  const [message, setMessage] = useState('Score all that you can in a minute.')

  async function start() {
    api.current?.focus()
    if (isRunning) return
    setRunning(true)
    setSeed(await server.start())
    setMessage(`Go! Make your first move within ${GRACE - 5} seconds.`)
  }

  async function finish(game: Game) {
    setRunning(false)
    setMessage('Checking…')
    setMessage(await server.finish(seed!, serialize(game)))
  }

  return (
    <Board2048
      seed={seed}
      // An empty board until the server has dealt.
      game={seed ? undefined : null}
      timeLimit={SECONDS}
      allowUndo={false}
      allowRestart={false}
      apiRef={api}
      onGameOver={finish}
    >
      <Clock />
      {/* Not `disabled`: a second click on a disabled button would take the focus from the board. */}
      <button type="button" aria-disabled={isRunning} onClick={start}>
        Start a sprint
      </button>
      <button type="button" disabled={!isRunning} onClick={() => api.current?.end()}>
        Finish now
      </button>
      <p role="status">{message}</p>
    </Board2048>
  )
}
