import { Board, Controls, Game2048, Overlay, Scores, useGame2048 } from '@2048/react'
import { deserialize, serialize, type GameOptions } from '@2048/react/core'
import '@2048/react/styles.css'
import { useState, type SyntheticEvent } from 'react'

// One move from the end, to show the form at once. With `{}` it is the classic game.
const OPTIONS: GameOptions = {
  startScore: 6820,
  startGrid: [
    [2, 4, 2, 4],
    [8, 32, 16, 8],
    [256, 128, 64, 32],
    [512, 8, 8, 128],
  ],
}

// A stand-in for your server. It is never told a score: it replays the code.
async function send(entry: { name: string; code: string }) {
  const result = deserialize(entry.code, { expect: OPTIONS })
  if (!result.ok) throw new Error(result.error.message)
  return `${entry.name}: ${result.value.score} points.`
}

function ScoreForm() {
  const game = useGame2048((state) => state.game)
  const [name, setName] = useState('')
  const [isSent, setSent] = useState(false)
  const [message, setMessage] = useState('')

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    if (isSent) return
    setSent(true)
    setMessage('Sending…')
    send({ name, code: serialize(game) }).then(setMessage, () => {
      setSent(false)
      setMessage('Not sent.')
    })
  }

  // The overlay also shows in the pause after a win.
  if (!game.over) return null
  return (
    <form onSubmit={submit}>
      <input
        aria-label="Your name"
        placeholder="Your name"
        required
        size={12}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <button>Submit score</button>
      <div role="status">{message}</div>
    </form>
  )
}

export function SubmitScore() {
  return (
    <Game2048 {...OPTIONS} allowUndo={false}>
      <Scores />
      <Board>
        <Overlay>
          <ScoreForm />
        </Overlay>
      </Board>
      <Controls />
    </Game2048>
  )
}
