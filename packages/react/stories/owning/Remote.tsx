import { Board2048, type GameApi } from '@2048/react'
import '@2048/react/styles.css'
import { useRef } from 'react'

export function Remote() {
  const api = useRef<GameApi>(null)

  function start() {
    api.current?.move('down')
    api.current?.focus()
  }

  return (
    <>
      <Board2048 seed="remote" apiRef={api} />
      <button type="button" onClick={start}>
        Move down, then take the keys
      </button>
    </>
  )
}
