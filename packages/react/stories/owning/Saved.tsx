import { Board2048 } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

export function Saved() {
  const [shown, setShown] = useState(true)
  return (
    <>
      {shown && <Board2048 storageKey="saved-example" />}
      <button type="button" onClick={() => setShown(!shown)}>
        {shown ? 'Unmount the game' : 'Mount it again'}
      </button>
    </>
  )
}
