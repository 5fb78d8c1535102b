import { toGrid, type Cell, type Direction } from '@2048/core'
import { useRef, useState, type ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { usePickingKeys } from '../input/keyboard'
import { spokenGrid } from '../speech/describe'
import type { PowerUpKind } from '../types'
import { useBeforePaint } from '../use-before-paint'
import { Icon } from './Button'

const STEPS: Record<Direction, Cell> = {
  up: { row: -1, column: 0 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
  right: { row: 0, column: 1 },
}

const isSame = (a: Cell, b?: Cell): boolean => a.row === b?.row && a.column === b.column
const flag = (isSet: boolean): '' | undefined => (isSet ? '' : undefined)

/**
 * Lies on the board while a power-up waits for its tiles. Focus stays on the board, where a screen
 * reader already hands over the arrows, so the cursor is spoken. Each tile is also a button, for a
 * pointer, voice control and a touch screen's reader.
 */
export function Picker({ kind }: { kind: PowerUpKind }): ReactElement {
  const { controller, surface, announce, labels } = useGameContext('Board')
  const { game, apply } = useGame2048()
  const grid = toGrid(game)
  const names = spokenGrid(game, labels)
  const [start] = game.tiles
  const [cursor, setCursor] = useState<Cell>({ row: start!.row, column: start!.column })
  const [steered, setSteered] = useState(false)
  const [first, setFirst] = useState<Cell>()

  const valueAt = ({ row, column }: Cell): number | undefined => grid[row]?.[column]
  const isPickable = (cell: Cell): boolean =>
    !!valueAt(cell) && (!first || isSame(cell, first) || valueAt(cell) !== valueAt(first))

  function promptAfter(picked?: Cell): string {
    if (kind === 'remove') return labels.pickToRemove
    return picked ? labels.pickToSwapWith(labels.tile(valueAt(picked)!)) : labels.pickToSwap
  }

  function nameOf({ row, column }: Cell): string {
    return labels.tileAt(names[row]![column]!, row + 1, column + 1)
  }

  function pick(cell: Cell): void {
    surface.refocus()
    setCursor(cell)
    if (!isPickable(cell)) return announce(`${nameOf(cell)} ${labels.cannotPick}`)
    if (kind === 'remove') return apply({ type: 'remove', cell })
    if (first && !isSame(cell, first)) return apply({ type: 'swap', from: first, to: cell })
    // A second press on the first tile lets it go.
    const picked = first ? undefined : cell
    setFirst(picked)
    announce(promptAfter(picked))
  }

  function steer(direction: Direction): void {
    const step = STEPS[direction]
    const next = { row: cursor.row + step.row, column: cursor.column + step.column }
    const cell = valueAt(next) === undefined ? cursor : next
    setCursor(cell)
    setSteered(true)
    const isBarred = valueAt(cell) && !isPickable(cell)
    announce(isBarred ? `${nameOf(cell)} ${labels.cannotPick}` : nameOf(cell))
  }

  function cancel(): void {
    surface.refocus()
    controller.dispatch({ type: 'pick' })
  }

  const layer = useRef<HTMLDivElement>(null)
  usePickingKeys(layer, { steer, pick: () => pick(cursor), cancel })
  const [opening] = useState(() => `${promptAfter()}. ${nameOf(cursor)} ${labels.pickKeys}`)
  useBeforePaint(() => {
    surface.refocus()
    announce(opening)
  }, [surface, announce, opening])

  const cells = grid.flatMap((values, row) => values.map((_, column) => ({ row, column })))
  return (
    <div ref={layer} data-2048="picker" data-steered={flag(steered)}>
      <div data-2048="picks" role="group" aria-label={promptAfter(first)}>
        {cells.map((cell, index) =>
          valueAt(cell) ? (
            <button
              key={index}
              type="button"
              tabIndex={-1}
              aria-label={nameOf(cell)}
              aria-pressed={kind === 'swap' ? isSame(cell, first) : undefined}
              aria-disabled={!isPickable(cell) || undefined}
              data-2048="pick"
              data-cursor={flag(isSame(cell, cursor))}
              onClick={() => pick(cell)}
            />
          ) : (
            <div key={index} data-2048="pick" data-cursor={flag(isSame(cell, cursor))} />
          ),
        )}
      </div>
      <div data-2048="prompt">
        <span dir="auto">{promptAfter(first)}</span>
        <button type="button" aria-label={labels.cancel} data-2048="cancel" onClick={cancel}>
          <Icon path="m7 7 10 10m0-10L7 17" />
        </button>
      </div>
    </div>
  )
}
