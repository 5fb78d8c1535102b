'use client'

import { useEffect, useState, type ReactElement, type SyntheticEvent } from 'react'
import { RecentGames } from '../play/RecentGames'
import { replayPath } from '../site/paths'
import { Problem } from '../site/Problem'
import { useHash, useMendedHash } from '../site/use-hash'
import { useHistorySteps } from './address'
import styles from './replay.module.css'
import { useLink } from './use-link'
import { Viewer } from './Viewer'

/** A game to 2048 and on to its end, played by the solver with some slips put in. */
const EXAMPLE_CODE: string =
  '1z434zexample2z1182z9ZX8Oe9CR6DC1kE762sROCYSjSHAESnpprG8nFlMFT8RIOokuCs1yZoDCpvZ51G01kx5m67Q0c6R5ClygErf67KenOR71bsxDk7RCLE8VCRStaVfCNeeCuu8SsCDE9E76A7NFAKFGWbfA7Lh31KCtSERAjCZKjrDdJRjOKlG7CQxQAYKluDO1XClnnZvaFURROfDDnOKCMoKntSXXJ8WXhYw79C5sa3wAIWwvJj8WPYfZv8Bc9cXV6v77PvK5Ph1CFG37FHOW7CfhlcRO3RHvn949SGxye805kTZrf36WWDWZEFuwPe1DmkhtAf6yqmWeZBQ1BLfw0NapHSI6kuEycuHe3NrgR6vP6kpy5kCQ7pD70A42px7CJyhc9BCjYPXyBBRnPcrHmV4wRmHhNn0RnHZgZEDEDKcq7xV3CZb1u'

function Opening(): ReactElement {
  return (
    <label className="field">
      Checking every move of a long game…
      <progress />
    </label>
  )
}

/** The page without a game. `linkProblem` is what was wrong with the one in the address. */
function OpenGame({ linkProblem }: { linkProblem?: string }): ReactElement {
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
        <Problem>
          <strong>This link does not open.</strong> <span>{linkProblem}</span>
        </Problem>
      )}
      <div className={`columns ${styles.choices}`}>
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
          <Problem>{problem}</Problem>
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

export function ReplayPage(): ReactElement {
  const hash = useHash()
  const link = useLink(hash ?? '')
  const visit = `${useHistorySteps()} ${hash}`
  useMendedHash()

  if (hash === null) return <h1 className="visually-hidden">Replay</h1>
  if (link === 'opening') {
    return (
      <div className="page">
        <h1>Replay</h1>
        <Opening />
      </div>
    )
  }
  if (link?.ok) return <Viewer key={visit} {...link.value} />
  return <OpenGame key={visit} linkProblem={link?.error.message} />
}
