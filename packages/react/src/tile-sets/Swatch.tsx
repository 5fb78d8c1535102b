import type { ComponentPropsWithoutRef, ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { Face } from './Face'

interface SwatchProps extends ComponentPropsWithoutRef<'div'> {
  value: number
  level: number
}

/** A tile that is shown off the board. Its parent gives it its size. */
export function Swatch({ value, level, ...props }: SwatchProps): ReactElement {
  const { faces, renderTile } = useGameContext('Swatch')
  const face = faces?.get(value)
  const own = face ? <Face {...face} /> : value
  return (
    <div
      {...props}
      data-2048="swatch"
      data-level={level}
      data-digits={String(value).length}
      style={face?.style}
    >
      {renderTile ? renderTile({ id: -level, value, row: 0, column: 0 }) : own}
    </div>
  )
}
