import { Board2048, type Game2048Props } from '@2048/react'
import { Celebration, MotionTiles } from '@2048/react/motion'
import '@2048/react/styles.css'

export function Springy(props: Game2048Props) {
  return (
    <Board2048 tiles={<MotionTiles />} {...props}>
      <Celebration />
    </Board2048>
  )
}
