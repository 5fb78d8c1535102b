import { Board, Controls, Game2048, Overlay, Scores, useGame2048 } from '@2048/react'
import { serialize, type GameOptions } from '@2048/react/core'
import '@2048/react/styles.css'
import { useState, type SubmitEvent } from 'react'

/** Sends an entry. The server finds the score with `deserialize(code, { expect: options })`. */
type Send = (entry: { name: string; code: string }) => Promise<void>

const MESSAGES = { idle: '', sending: 'Sending…', sent: 'Score sent.', failed: 'Not sent.' }

function ScoreForm({ send }: { send: Send }) {
  const game = useGame2048((state) => state.game)
  const [name, setName] = useState('')
  const [status, setStatus] = useState<keyof typeof MESSAGES>('idle')

  function submit(event: SubmitEvent) {
    event.preventDefault()
    if (status === 'sending' || status === 'sent') return
    setStatus('sending')
    send({ name, code: serialize(game) }).then(
      () => setStatus('sent'),
      () => setStatus('failed'),
    )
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
      <div role="status">{MESSAGES[status]}</div>
    </form>
  )
}

export function SubmitScore({ options, send }: { options: GameOptions; send: Send }) {
  return (
    <Game2048 {...options} allowUndo={false}>
      <Scores />
      <Board>
        <Overlay>
          <ScoreForm send={send} />
        </Overlay>
      </Board>
      <Controls />
    </Game2048>
  )
}
