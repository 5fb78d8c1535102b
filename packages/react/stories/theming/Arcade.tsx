import { Board, Controls, DirectionPad, Game2048, Overlay, Scores } from '@2048/react'
import '@2048/react/styles.css'
import './arcade.css'

export function Arcade() {
  return (
    <Game2048 size={5} seed="arcade" className="arcade">
      <div className="arcade-screen">
        <Board>
          <Overlay />
        </Board>
      </div>
      <div className="arcade-panel">
        <h2>Arcade</h2>
        <Scores />
        <Controls />
        <DirectionPad />
      </div>
    </Game2048>
  )
}
