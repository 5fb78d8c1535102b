import type { Entry } from '../games/entry'
import { useLibrary } from './use-library'

export function useGames(query: () => Promise<Entry[]>): { games?: Entry[]; failed: boolean } {
  const { found, failed } = useLibrary(query)
  return { games: found, failed }
}
