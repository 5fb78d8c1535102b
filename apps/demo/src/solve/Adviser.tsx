import { Board, useGame2048 } from '@2048/react'
import { legalMoves, type Cell, type Direction, type Fault, type Game } from '@2048/react/core'
import { useAdvice, type Advice } from '@2048/react/solver'
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react'
import { useHeldBack } from '../daily/use-held-back'
import { sameCell } from '../games/cells'
import { skippedNote } from '../lab/draft'
import { Button } from '../site/Button'
import { Icon } from '../site/Icon'
import { CellGrid } from './CellGrid'
import { Choices } from './Choices'
import { Keypad } from './Keypad'
import { placeOf, slid, tilesOf } from './position'
import styles from './solve.module.css'
import {
  clearBoard,
  placeTile,
  raiseTile,
  setCell,
  showKeypad,
  stepBack,
  takeMove,
  type Session,
} from './store'
import { cellAfter, openCells, useCursor } from './use-cursor'
import { whyOf } from './words'

const MOVE_KEYS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
}

const HELD_BACK = 'This daily has one try. Its moves are rated when your own try is over.'

/** What the player is to do next, while the keypad is closed and the board has no fault. */
function promptOf({ rules, moved, placed }: Session, game: Game): string {
  const [small, large] = tilesOf(rules)
  if (moved) return `Move ${moved}. Tap where the new tile fell.`
  const ending = game.over ? 'No move is left on this board.' : ''
  if (placed) return `${ending} Tap the new ${small} again if it was a ${large}.`.trim()
  return ending || 'Take a move, or tap a cell to correct it.'
}

function spokenAdvice({ choices: [best] }: Advice, game: Game): string {
  return best ? `The best move is ${best.direction}. ${whyOf(game, best)}` : ''
}

interface AdviserProps {
  session: Session
  game: Game
  /** `false` while what was entered is no board at all, and `game` only stands in for one. */
  hasCells: boolean
  fault?: Fault
  /** The id to give the line that names a fault. */
  statusId: string
  /** They go below the buttons. */
  children: ReactNode
}

/** The board, and below it the four moves or the keypad. */
export function Adviser(props: AdviserProps): ReactElement {
  const { session, game, hasCells, fault, statusId, children } = props
  const { draft, rules, moved, placed, mishap, past } = session
  const isHeld = useHeldBack(draft.game)
  const isRated = !fault && !moved && isHeld === false
  const [deepFor, setDeepFor] = useState<Game>()
  const isDeep = deepFor === game
  // The advice is about the board on show, which follows the `game` prop one render later.
  const isOnShow = useGame2048((state) => state.game === game)
  // An empty board is rated too, which warms the worker up while the player enters the tiles.
  const advice = useAdvice({ effort: isDeep ? 'deep' : 'normal', enabled: isRated && isOnShow })
  const cursor = useCursor(game)
  const { cell } = cursor
  const isBlank = !game.tiles.length && !fault
  const mode = isBlank ? 'enter' : hasCells ? session.keypad : undefined
  const canMove = isRated && !game.over && !isBlank

  function take(direction: Direction): void {
    const { tiles } = slid(game, direction)
    takeMove(game, direction)
    cursor.goTo(openCells(game).find((one) => !tiles.some((tile) => sameCell(tile, one)))!)
  }

  function tap(tapped: Cell): void {
    const isEmpty = !game.tiles.some((tile) => sameCell(tile, tapped))
    if (mode) showKeypad(mode)
    else if (moved && isEmpty && !fault) placeTile(tapped)
    else if (sameCell(tapped, placed)) raiseTile(tapped)
    else showKeypad('correct')
    cursor.goTo(tapped)
  }

  function pick(value: number): void {
    const next = mode === 'enter' ? cellAfter(game, cell) : undefined
    setCell(cell, value, next && mode)
    cursor.goTo(next ?? cell)
  }

  function closeKeypad(): void {
    showKeypad(undefined)
    cursor.goTo(cell)
  }

  function takeBack(): void {
    const changed = stepBack()
    if (changed) cursor.follow(changed)
  }

  function clear(): void {
    clearBoard()
    cursor.follow(openCells(game)[0]!)
  }

  function takeByKey(event: KeyboardEvent): void {
    const direction = MOVE_KEYS[event.code]
    const isTaken = event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey
    if (!direction || isTaken || mode || !canMove || !legalMoves(game).includes(direction)) return
    event.preventDefault()
    take(direction)
  }

  const [small, large] = tilesOf(rules)
  const problem =
    mishap ??
    fault?.message ??
    (advice.error && 'The solver did not run. Check the connection and try again.')
  const prompt = isHeld
    ? HELD_BACK
    : mode
      ? `${placeOf(cell)}: choose its tile.`
      : promptOf(session, game)

  return (
    <>
      <div className={styles.board} onKeyDown={takeByKey}>
        <Board tabIndex={-1} aria-label="Your board">
          {hasCells && (
            <CellGrid
              game={game}
              words={draft.cells}
              fault={fault}
              cursor={cell}
              cursorRef={cursor.cellRef}
              isEditing={!!mode}
              isWaiting={!!moved && !mode}
              placed={placed}
              onCursor={cursor.follow}
              onTap={tap}
            />
          )}
        </Board>
      </div>
      <div className={`stack ${styles.side}`}>
        <p
          id={statusId}
          role="status"
          className={`${problem ? 'problem' : 'note'} ${styles.status}`}
        >
          {problem ?? `${skippedNote(draft)} ${prompt}`.trim()}
        </p>
        {/* The advice comes later. In the same region, it would have the prompt spoken twice. */}
        <p role="status" className="visually-hidden">
          {mode ? '' : spokenAdvice(advice, game)}
        </p>
        <div className={styles.panel} data-short={!!fault && !mode} onKeyDown={takeByKey}>
          {mode ? (
            <Keypad
              cell={cell}
              rules={rules}
              firstKeyRef={cursor.keypadRef}
              onPick={pick}
              onClose={isBlank ? undefined : closeKeypad}
            />
          ) : fault ? (
            <p className={`placeholder ${styles.advice}`}>
              {hasCells && fault.column
                ? 'Tap a marked cell to correct it, or step back.'
                : 'Correct it under “Type or paste the board”, or choose a board from the menu.'}
            </p>
          ) : moved ? (
            <p className={`placeholder ${styles.advice}`}>
              <Icon name={moved} size={56} />
              <strong>{`Move ${moved} in your game.`}</strong>{' '}
              <span>{`Then tap the cell of its new tile: once for a ${small}, and twice for a ${large}.`}</span>
            </p>
          ) : (
            isRated && <Choices game={game} choices={advice.choices} onTake={take} />
          )}
        </div>
        <div className="actions">
          <Button disabled={!past.length} onClick={takeBack}>
            Step back
          </Button>
          {advice.error ? (
            <Button className="primary" onClick={advice.retry}>
              Retry
            </Button>
          ) : (
            <Button disabled={!canMove || isDeep} onClick={() => setDeepFor(game)}>
              {isDeep && !advice.thinking ? 'Looked deeper' : 'Look deeper'}
            </Button>
          )}
          <Button onClick={clear}>Clear</Button>
        </div>
        {children}
      </div>
    </>
  )
}
