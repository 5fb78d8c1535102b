import type { TileSet } from '@2048/react'
import { useChunk } from '../site/use-chunk'
import { settings } from './settings'

const loadSets = () => import('@2048/react/tile-sets')

/** The tile set that the visitor has chosen, once it has loaded. Nothing loads for numbers. */
export function useTileSet(): TileSet | undefined {
  const { tileSet } = settings.use()
  const sets = useChunk(loadSets, tileSet !== 'numbers')
  return tileSet === 'numbers' ? undefined : sets?.[tileSet]
}
