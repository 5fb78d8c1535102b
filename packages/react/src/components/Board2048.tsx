import { forwardRef } from 'react'
import type { Game2048Props } from '../types'
import { Board } from './Board'
import { Scores } from './boxes'
import { Controls } from './Controls'
import { Game2048 } from './Game2048'
import { Overlay } from './Overlay'

/** The whole game: scores, buttons, board and overlay. Children go below the board, inside the game. */
export const Board2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Game2048Props>(
  function Board2048({ children, ...props }, ref) {
    return (
      <Game2048 {...props} ref={ref}>
        <div data-2048="header">
          <Scores />
          <Controls />
        </div>
        <Board>
          <Overlay />
        </Board>
        {children ? <div data-2048="footer">{children}</div> : null}
      </Game2048>
    )
  },
)
