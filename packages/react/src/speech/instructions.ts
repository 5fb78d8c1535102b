import type { Direction, GameOptions } from '@2048/core'
import type { GameContext } from '../page/context'
import { codesOf, type Command } from '../input/keys'
import type { GameLabels } from '../labels'

/** `KeyH` is "H", and `PageUp` is "Page Up". */
function nameOf(code: string): string {
  return code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
}

/** A sentence for each way in which these rules differ from the classic ones. */
export function unusualRules(
  { merge = 'equal', walls }: GameOptions,
  labels: GameLabels,
): string[] {
  const merging = { equal: [], fibonacci: [labels.fibonacciRule] }[merge]
  return walls?.length ? [...merging, labels.wallRule] : merging
}

/** How to play, by the game's rules and the keys that are on. */
export function instructionsFor(
  options: GameOptions,
  { labels, keys, allowUndo, allowRestart }: GameContext,
): string {
  const actions: Partial<Record<Command, string>> = {
    undo: labels.undo,
    redo: labels.redo,
    restart: labels.newGame,
    read: labels.readBoard,
  }

  /** The usual sentence holds only while every command in it has its usual keys. */
  function explain(usual: string, ...commands: Command[]): string[] {
    const isUsual = (command: Command): boolean =>
      codesOf(command, keys).join() === codesOf(command).join()
    if (commands.every(isUsual)) return [usual]
    return commands.flatMap((command) => {
      const names = codesOf(command, keys).map(nameOf)
      const action = actions[command] ?? labels.direction(command as Direction)
      return names.length ? labels.shortcut(action, names) : []
    })
  }

  // The classic rule is part of `moveKeys`. Another is told whatever the keys are.
  const moveKeys = options.merge ? labels.slideKeys : labels.moveKeys

  return [
    ...explain(moveKeys, 'up', 'down', 'left', 'right'),
    ...unusualRules(options, labels),
    ...(allowUndo ? explain(labels.undoKeys, 'undo', 'redo') : []),
    ...(allowRestart ? explain(labels.restartKey, 'restart') : []),
    ...explain(labels.readKey, 'read'),
  ].join(' ')
}
