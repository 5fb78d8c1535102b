// Fetched after the first move, or at once for a player who has chosen springy tiles.
import { MotionTiles } from '@2048/react/motion'
import type { ReactElement } from 'react'

export { Celebration } from '@2048/react/motion'

export const SPRINGY_TILES: ReactElement = <MotionTiles />
