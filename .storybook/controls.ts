import type { StoryContext } from '@storybook/react-vite'
import type { StoryContextForEnhancers, StrictArgTypes } from 'storybook/internal/types'
import { expect } from 'storybook/test'
import { gameArgTypes } from '../packages/react/stories/support/arg-types.ts'

/** The kind of control that a row of the panel has, if any. */
function controlOf({ control }: StrictArgTypes[string]): string | undefined {
  return typeof control === 'object' && !control.disable ? control.type : undefined
}

const ORDER = Object.keys(gameArgTypes)

/** The compiler lists inherited props last, which would put `size` far below the board. */
export function inOurOrder({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const rows = Object.entries(argTypes)
  const place = ([name, { table }]: (typeof rows)[number]): number =>
    table?.category ? ORDER.indexOf(name) : -1
  return Object.fromEntries(rows.sort((a, b) => place(a) - place(b)))
}

/**
 * A prop of two types gets the control for the story's value. A slider crashes the whole panel on a
 * `size` of rows and columns, and a text field shows no number.
 */
export function fittingTheirValues(story: StoryContextForEnhancers): StrictArgTypes {
  const rows = Object.entries(story.argTypes).map(([name, row]) => {
    const type = typeof story.initialArgs[name]
    const isMisfit = ['range object', 'text number'].includes(`${controlOf(row)} ${type}`)
    return [name, isMisfit ? { ...row, control: { type } } : row]
  })
  return Object.fromEntries(rows) as StrictArgTypes
}

/** Fails if a story offers a control whose value it never passes on. */
export async function expectControlsToWork(context: StoryContext): Promise<void> {
  const { argTypes, args, parameters, originalStoryFn } = context
  if (parameters.controls?.disable) return
  const treeWith = (changes: object): string =>
    // React's own fields begin with an underscore, and lead in circles.
    JSON.stringify(originalStoryFn({ ...args, ...changes }, context), (key, value: unknown) =>
      key.startsWith('_') ? undefined : value,
    )
  const ignored = Object.entries(argTypes).filter(([name, row]) => {
    const other: unknown = row.options?.find((option) => option !== args[name]) ?? 'changed'
    return controlOf(row) && treeWith({ [name]: other }) === treeWith({})
  })
  await expect(ignored.map(([name]) => name)).toEqual([])
}
