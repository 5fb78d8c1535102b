import { applyAction, endReason, powerUpsLeft, type Game } from '@2048/core'

export const POWER_UPS = [
  { kind: 'swap', name: 'Swap', key: 'x' },
  { kind: 'remove', name: 'Remove', key: 'r' },
] as const

export type PowerUp = (typeof POWER_UPS)[number]

export function inForce(game: Game): PowerUp[] {
  return POWER_UPS.filter(({ kind }) => game.options.powerUps?.[kind])
}

/** The charges left, and what earns the next. */
export function describeCharges(game: Game, { kind }: PowerUp): string {
  const left = powerUpsLeft(game)[kind]
  const rule = game.options.powerUps?.[kind]
  const canEarn = typeof rule === 'object' && left < rule.max
  return `${left} left${canEarn ? ` (+1 for each ${rule.earnedBy})` : ''}`
}

function hasTarget(game: Game, { kind }: PowerUp): boolean {
  const [first] = game.tiles
  return game.tiles.some((tile) => {
    const action =
      kind === 'swap' ? { type: kind, from: first!, to: tile } : { type: kind, cell: tile }
    return applyAction(game, action) !== game
  })
}

/** Why a power-up cannot be played now, or `undefined` if it can. */
export function obstacleTo(game: Game, powerUp: PowerUp): string | undefined {
  if (hasTarget(game, powerUp)) return undefined
  if (game.over && endReason(game) !== 'stuck') return 'The game is over.'
  if (!powerUpsLeft(game)[powerUp.kind]) return `${powerUp.name} has no charge left.`
  return powerUp.kind === 'swap' ? 'No two tiles differ.' : 'The last tile cannot be removed.'
}
