import { Board2048, type Game2048Props } from '@2048/react'
import { useState, type ReactElement } from 'react'

/** Lists the latest calls of the callbacks that it is given, and passes them on. */
export function CallbackLog(props: Game2048Props): ReactElement {
  const [calls, setCalls] = useState<string[]>([])

  function logged<Args extends unknown[]>(
    callback: ((...args: Args) => void) | undefined,
    describe: (...args: Args) => string,
  ): typeof callback {
    return (
      callback &&
      ((...args) => {
        setCalls((earlier) => [...earlier, describe(...args)].slice(-4))
        callback(...args)
      })
    )
  }

  return (
    <Board2048
      {...props}
      onGameChange={logged(props.onGameChange, (_, { type }) => `onGameChange: ${type}`)}
      onWin={logged(props.onWin, ({ score }) => `onWin: ${score} points`)}
      onGameOver={logged(props.onGameOver, ({ score }) => `onGameOver: ${score} points`)}
    >
      <p>
        <samp style={{ whiteSpace: 'pre-line' }}>{calls.join('\n') || 'No call yet.'}</samp>
      </p>
    </Board2048>
  )
}
