import type { GameStorage } from '@2048/react'
import { createGame, legalMoves, move, serialize } from '@2048/react/core'

function copyOf(moves: number, habit: number) {
  let game = createGame({ seed: 'conflict' })
  for (let turn = 0; turn < moves; turn++) {
    const choices = legalMoves(game)
    game = move(game, choices[(turn * habit) % choices.length]!)
  }
  return { code: serialize(game), paused: false, ranked: true }
}

/** A storage in memory, whose save has a copy of 11 moves on the board and one of 60 beside it. */
export function storageWithConflict(): GameStorage {
  const saves = new Map<string, string>()
  const first = JSON.stringify({ version: 1, ...copyOf(11, 1), others: [copyOf(60, 0)] })
  return {
    getItem: (key) => saves.get(key) ?? (key.endsWith(':game') ? first : null),
    setItem: (key, text) => saves.set(key, text),
  }
}
