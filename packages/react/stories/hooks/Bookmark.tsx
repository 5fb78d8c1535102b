import { Board2048, useGame2048 } from '@2048/react'
import { deserialize, serialize } from '@2048/react/core'
import '@2048/react/styles.css'
import { useState } from 'react'

function Bookmark() {
  const { game, load } = useGame2048()
  const [code, setCode] = useState('')
  const [problem, setProblem] = useState('')

  function open() {
    const result = deserialize(code)
    setProblem(result.ok ? '' : result.error.message)
    if (result.ok) load(result.value)
  }

  return (
    <>
      <label style={{ flexBasis: '100%' }}>
        Game code
        <input value={code} onChange={(event) => setCode(event.target.value)} />
      </label>
      <button type="button" onClick={() => setCode(serialize(game))}>
        Write the code
      </button>
      <button type="button" onClick={open}>
        Open the code
      </button>
      {problem && <p role="alert">{problem}</p>}
    </>
  )
}

export function BookmarkedGame() {
  return (
    <Board2048 seed="hooks">
      <Bookmark />
    </Board2048>
  )
}
