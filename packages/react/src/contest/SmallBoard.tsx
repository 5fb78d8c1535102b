import { levelOf, type GameOptions, type Grid } from '@2048/core'
import type { CSSProperties, ReactElement } from 'react'
import { Face } from '../tile-sets/Face'
import type { Faces } from '../tile-sets/use-faces'

interface SmallBoardProps {
  grid: Grid
  rules: GameOptions
  faces?: Faces
  /** A CSS length, which its longer side takes. */
  size: string
}

const shade = (name: string): string => `var(--g2048-${name}, light-dark(var(--_${name})))`

/** A still picture of someone else's board. It changes too often to be of use to a screen reader. */
export function SmallBoard({ grid, rules, faces, size }: SmallBoardProps): ReactElement {
  const columns = grid[0]!.length
  // A gap is an eighth of a cell, and there is one more gap than there are cells.
  const gap = `calc(${size} / ${9 * Math.max(grid.length, columns) + 1})`
  const style = {
    '--_g2048-side': `calc(${gap} * 8)`,
    display: 'grid',
    flex: 'none',
    width: 'max-content',
    gridTemplateColumns: `repeat(${columns}, var(--_g2048-side))`,
    gridAutoRows: 'var(--_g2048-side)',
    gap,
    padding: gap,
    borderRadius: `calc(${gap} * 2)`,
    background: shade('board'),
    fontWeight: 700,
    lineHeight: 1,
    direction: 'ltr',
  } as CSSProperties

  function draw(value: number, row: number, column: number): ReactElement {
    const face = faces?.get(value)
    const isWall = rules.walls?.some((wall) => wall.row === row && wall.column === column)
    const blank = { background: shade(isWall ? 'wall' : 'cell'), boxShadow: 'none' }
    return (
      <div
        key={row * columns + column}
        data-2048="swatch"
        data-level={value ? levelOf(value, rules) : undefined}
        data-digits={String(value).length}
        style={{ gridArea: 'auto', ...(value ? face?.style : blank) }}
      >
        {face ? <Face {...face} /> : value || ''}
      </div>
    )
  }

  return (
    <div data-2048="small-board" aria-hidden style={style}>
      {grid.map((values, row) => values.map((value, column) => draw(value, row, column)))}
    </div>
  )
}
