import { serialize } from '@2048/react/core'
import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { RecentGames } from '../play/RecentGames'
import { EXAMPLE_CODE } from './example'
import { readLink } from './read-link'
import styles from './replay.module.css'

/** The page without a game. `linkProblem` is what was wrong with the one in the address. */
export function OpenGame({ linkProblem }: { linkProblem?: string }): ReactElement {
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string>()

  function open(event: SyntheticEvent): void {
    event.preventDefault()
    const result = readLink(text)
    if (result.ok) location.hash = serialize(result.value)
    else setProblem(result.error.message)
  }

  return (
    <div className="page">
      <h1>Replay</h1>
      <p className="lede">
        A link holds a whole game. Watch it move by move, let the solver find where it turned, and
        play on from any point.
      </p>
      {linkProblem && (
        <p role="alert" className="problem">
          <strong>This link does not open.</strong> {linkProblem}
        </p>
      )}
      <div className={styles.choices}>
        <form className="card" onSubmit={open}>
          <h2>Open a game</h2>
          <label className="field">
            Code or link
            <input
              className="input"
              value={text}
              onChange={(event) => {
                setText(event.target.value)
                setProblem(undefined)
              }}
              required
              spellCheck={false}
              autoCapitalize="none"
              autoComplete="off"
              aria-invalid={!!problem}
            />
          </label>
          {problem && (
            <p role="alert" className="problem">
              {problem}
            </p>
          )}
          <div className="row">
            <button className="button primary">Open</button>
            <a className="button" href={`#${EXAMPLE_CODE}`}>
              Watch an example
            </a>
          </div>
        </form>
        <RecentGames />
      </div>
    </div>
  )
}
