import { Board2048, TileView, useTiles } from '@2048/react'
import '@2048/react/styles.css'
import { motion, MotionConfig } from 'framer-motion'

function TiltingTiles() {
  return useTiles().map((tile) => (
    <TileView key={tile.id} tile={tile} asChild>
      <motion.div
        layout
        initial={tile.role ? { scale: 0 } : false}
        animate={{ scale: 1, rotate: (tile.row + tile.column) % 2 ? 3 : -3 }}
        transition={{ type: 'spring', visualDuration: 0.15, bounce: 0.3 }}
      />
    </TileView>
  ))
}

export function Tilting() {
  return (
    <MotionConfig reducedMotion="user">
      <Board2048 seed="tilt" startTiles={8} tiles={<TiltingTiles />} />
    </MotionConfig>
  )
}
