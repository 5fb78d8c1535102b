import { useEffect, useState, type ReactElement, type SyntheticEvent } from 'react'
import { RecentGames } from '../play/RecentGames'
import { replayPath } from '../site/paths'
import { EXAMPLE_CODE } from './example'
import { Opening } from './Opening'
import styles from './replay.module.css'
import { useLink } from './use-link'

/** The page without a game. `linkProblem` is what was wrong with the one in the address. */
export function OpenGame({ linkProblem }: { linkProblem?: string }): ReactElement {
  const [text, setText] = useState('')
  const [submitted, setSubmitted] = useState('')
  const link = useLink(submitted)
  const result = link === 'opening' ? undefined : link
  const problem = result?.ok === false && result.error.message

  useEffect(() => {
    if (result?.ok) location.assign(replayPath(result.value.code))
  }, [result])

  function open(event: SyntheticEvent): void {
    event.preventDefault()
    setSubmitted(text)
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
          <strong>This link does not open.</strong> <span>{linkProblem}</span>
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
                setSubmitted('')
              }}
              required
              spellCheck={false}
              autoCapitalize="none"
              autoComplete="off"
              aria-invalid={!!problem}
            />
          </label>
          {link === 'opening' && <Opening />}
          {problem && (
            <p role="alert" className="problem">
              {problem}
            </p>
          )}
          <div className="row">
            <button className="button primary">Open</button>
            <a className="button" href={replayPath(EXAMPLE_CODE)}>
              Watch an example
            </a>
          </div>
        </form>
        <RecentGames />
      </div>
    </div>
  )
}
