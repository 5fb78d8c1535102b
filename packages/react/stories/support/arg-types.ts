import { Game2048, type Game2048Props } from '@2048/react'
import * as tileSets from '@2048/react/tile-sets'
import type { ArgTypes } from '@storybook/react-vite'

type ArgType = ArgTypes[string]

const range = (min: number, max: number, step = 1) => ({ type: 'range', min, max, step }) as const

const byDefault = (summary: string): ArgType => ({ table: { defaultValue: { summary } } })

function inCategory<T extends Record<string, ArgType>>(category: string, argTypes: T): T {
  const entries = Object.entries(argTypes)
  return Object.fromEntries(
    entries.map(([name, type]) => [name, { ...type, table: { ...type.table, category } }]),
  ) as T
}

// A `startGrid` decides both, and the engine refuses a contradiction.
const withoutStartGrid = { arg: 'startGrid', exists: false }

/** Controls that offer what the game accepts. The descriptions come from the doc comments. */
export const gameArgTypes = {
  ...inCategory('Game options', {
    size: { control: range(2, 16), if: withoutStartGrid, ...byDefault('4') },
    seed: { control: 'text', ...byDefault('random') },
    target: {
      control: 'select',
      options: [8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096],
      ...byDefault('2048'),
    },
    fourChance: { control: range(0, 1, 0.05), ...byDefault('0.1') },
    startTiles: { control: range(0, 4), if: withoutStartGrid, ...byDefault('2') },
    startGrid: { control: false },
    startScore: { control: { type: 'number', min: 0, step: 100 }, ...byDefault('0') },
    // A number field would start at 0, which neither limit allows.
    moveLimit: { control: range(1, 500), ...byDefault('none') },
    timeLimit: { control: range(1, 600), ...byDefault('none') },
    powerUps: { control: 'object', ...byDefault('none') },
    walls: { control: false, ...byDefault('none') },
    // The other rule refuses the targets above.
    merge: { control: false, ...byDefault('"equal"') },
  }),
  ...inCategory('Input', {
    keyboard: {
      control: 'inline-radio',
      options: ['focus', 'global', 'off'],
      ...byDefault('"focus"'),
    },
    keys: { control: 'object' },
    allowUndo: { control: 'boolean', ...byDefault('true') },
    allowRestart: { control: 'boolean', ...byDefault('true') },
    allowKeepPlaying: { control: 'boolean', ...byDefault('true') },
    readOnly: { control: 'boolean', ...byDefault('false') },
    autoFocus: { control: 'boolean', ...byDefault('false') },
  }),
  ...inCategory('Look', {
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark'], ...byDefault('"auto"') },
    fit: { control: false, ...byDefault('"width"') },
    locale: { control: false, ...byDefault('English') },
    labels: { control: 'object' },
    // An object control would start at `{}`, which is no set.
    tileSet: { control: 'select', options: Object.keys(tileSets), mapping: { ...tileSets } },
    renderTile: { control: false },
    // An object control would start at `{}`, which React cannot render.
    tiles: { control: false },
    children: { control: false },
  }),
  ...inCategory('State and callbacks', {
    game: { control: false },
    defaultGame: { control: false },
    storageKey: { control: 'text' },
    storage: { control: false, ...byDefault('localStorage') },
    saveNotice: { control: 'boolean', ...byDefault('true') },
    best: { control: { type: 'number', min: 0, step: 100 } },
    apiRef: { control: false },
    onEvent: { control: false },
    onGameChange: { control: false },
    onWin: { control: false },
    onGameOver: { control: false },
    onError: { control: false },
  }),
} satisfies Partial<ArgTypes<Game2048Props>>

/** Spelled out, so that a playground's controls start at the game's own values. */
export const DEFAULT_ARGS = {
  size: 4,
  target: 2048,
  fourChance: 0.1,
  startTiles: 2,
  keyboard: 'focus',
  allowUndo: true,
  allowRestart: true,
  readOnly: false,
  autoFocus: false,
  theme: 'auto',
} satisfies Game2048Props

interface Documented {
  __docgenInfo?: { props: Record<string, { description: string; type: { name: string } }> }
}

/** Controls, on a part's page, for the props of the `Game2048` around it that change the part. */
export function fromGame(...names: (keyof typeof gameArgTypes)[]): ArgTypes {
  const entries = names.map((name) => {
    const docs = (Game2048 as Documented).__docgenInfo?.props[name]
    const summary = docs?.type.name === 'enum' ? undefined : docs?.type.name
    const argType: ArgType = gameArgTypes[name]
    const table = { ...argType.table, category: 'From Game2048', type: { summary } }
    return [name, { ...argType, description: docs?.description, table }]
  })
  return Object.fromEntries(entries)
}

/** The props that a part shares with its element. `children` says where they go, if anywhere. */
export function ofElement(tag: string, children?: string): ArgTypes {
  return {
    ...(children && {
      children: {
        control: 'text',
        description: children,
        table: { type: { summary: 'ReactNode' } },
      },
    }),
    style: {
      control: 'object',
      description: `Goes to the \`<${tag}>\`, as do \`ref\` and any other prop of that element.`,
      table: { type: { summary: 'CSSProperties' } },
    },
  }
}
