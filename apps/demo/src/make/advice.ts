// What a game's tiles and board come to for a player.
import { valueOfLevel } from '@2048/react/core'
import { largestArea, MERGES } from '../made/board-rules'
import { LEAST_FACES, MOST_FACES, targetOf, tileSetOf, type MadeGame } from '../made/made-game'
import { count, counted } from '../site/format'

/** As many as the usual game has. */
export const USUAL_FACES = 11

/** Why nobody can win on the game's board, if that is so. */
export function whyUnwinnable(game: MadeGame): string | undefined {
  const area = largestArea(game)
  if (area === 1) return 'No tile can move between these walls. Take some away.'
  const highest = MERGES[game.merge].highestLevel(area)
  if (game.faces.length <= highest) return undefined
  const fix = game.walls.length ? 'Take walls away, choose' : 'Choose'
  return `Nobody can get past tile ${highest} on this board. ${fix} a larger board, or remove tiles.`
}

export function adviceOn(game: MadeGame): string {
  const { faces, merge } = game
  if (faces.length > MOST_FACES) {
    return `A game has ${MOST_FACES} tiles at most. Remove ${counted(faces.length - MOST_FACES, 'tile')}.`
  }
  const target = targetOf(game)
  if (!target) {
    return `Add ${LEAST_FACES} tiles or more, the lowest first. Making the last one wins. The usual game has ${USUAL_FACES}.`
  }
  const goal = tileSetOf(game)!.at(-1)!.name
  if (whyUnwinnable(game)) return `Nobody can make “${goal}” on the board that is chosen below.`
  // Each move brings one tile, and one in ten is worth two of the lowest.
  const moves = Math.ceil(target / (1.1 * valueOfLevel(1, { merge })))
  return `Making “${goal}” wins, which takes about ${count(Number(moves.toPrecision(2)))} moves.`
}
