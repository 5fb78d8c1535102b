import { Board2048, type Game2048Props } from '@2048/react'
import type { Tile } from '@2048/react/core'
import '@2048/react/styles.css'

const PLANTS = [
  ['🌰', 'seed'],
  ['🌱', 'sprout'],
  ['🍀', 'clover'],
  ['🍄', 'mushroom'],
  ['🌷', 'tulip'],
  ['🌻', 'sunflower'],
  ['🌵', 'cactus'],
  ['🌴', 'palm'],
  ['🌲', 'pine'],
  ['🌳', 'oak'],
  ['🍎', 'apple'],
] as const

const plantOf = (value: number) => PLANTS[Math.log2(value) - 1]
const nameOf = (value: number) => plantOf(value)?.[1] ?? String(value)

// Outside the component, so that a tile that did not change does not render again.
function renderTile({ value }: Tile) {
  const plant = plantOf(value)
  if (!plant) return value
  // An SVG scales with its tile, whatever the size of the board.
  return (
    <svg viewBox="0 0 20 20" width="100%">
      <circle cx="10" cy="9.7" r="7.6" fill="#fffc" />
      <text x="10" y="13" fontSize="9" textAnchor="middle">
        {plant[0]}
      </text>
    </svg>
  )
}

const labels: Game2048Props['labels'] = {
  tile: nameOf,
  moved: ({ merged, spawned }) =>
    merged.map((value) => `Grew one ${nameOf(value)}. `).join('') +
    `New ${nameOf(spawned.value)} at row ${spawned.row + 1}, column ${spawned.column + 1}.`,
}

export function Garden(props: Game2048Props) {
  return <Board2048 {...props} renderTile={renderTile} labels={labels} />
}
