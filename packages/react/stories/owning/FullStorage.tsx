import { Board2048, type GameStorage } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

const full: GameStorage = {
  getItem: () => null,
  setItem() {
    throw new Error('It is full.')
  },
}

export function FullStorage() {
  const [codes, setCodes] = useState<string[]>([])
  return (
    <Board2048
      seed="full"
      storageKey="full-example"
      storage={full}
      onError={({ code }) => setCodes((earlier) => [...earlier, code])}
    >
      {codes.map((code, index) => (
        <p key={index} role="alert">
          onError: {code}
        </p>
      ))}
    </Board2048>
  )
}
