import { Board, Game2048, Overlay } from '@2048/react'
import '@2048/react/styles.css'
import type { ReactElement } from 'react'

export function TwoBoards(): ReactElement {
  return (
    <>
      <div
        style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}
      >
        {['Left', 'Right'].map((side) => (
          <Game2048
            key={side}
            style={{ flex: '1 1 190px' }}
            labels={{ board: `${side} game` }}
          >
            <Board>
              <Overlay />
            </Board>
          </Game2048>
        ))}
      </div>
      <label style={{ display: 'grid', marginTop: 12 }}>
        Type here, arrows and all
        <input
          style={{ minWidth: 0, padding: 8, font: 'inherit' }}
        />
      </label>
    </>
  )
}
