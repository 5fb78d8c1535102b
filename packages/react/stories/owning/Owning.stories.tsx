import { Board2048 } from '@2048/react'
import { move } from '@2048/react/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { gameArgTypes } from '../support/arg-types'
import { sourceOf, STORY_AS_SOURCE } from '../support/parameters'
import { after, click, expectBoard, gridIn, press } from '../support/playing'
import { MID_GAME, NEARLY_LOST, NEARLY_WON, OPENING } from '../support/positions'
import { refuseSaves } from '../support/storage'
import { CallbackLog } from './CallbackLog'
import { Controlled } from './Controlled'
import controlledSource from './Controlled.tsx?raw'
import { Saved } from './Saved'
import savedSource from './Saved.tsx?raw'

/** Who owns the game, where it is kept, and how a host hears of it. */
const meta = {
  title: 'Reference/State and callbacks',
  component: Board2048,
  tags: ['gallery'],
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

const withLog = (code: string): Story => ({
  render: (args) => <CallbackLog {...args} />,
  parameters: { docs: { source: { code } } },
})

/** With `game` the host owns the state, as with the `value` of an `<input>`. */
export const Game: Story = {
  name: 'game',
  parameters: sourceOf(controlledSource),
  render: () => <Controlled />,
  async play({ canvas, canvasElement: root }) {
    await press(root, 'left', 'down', 'right')
    const game = after({ seed: 'controlled' }, 'left', 'down', 'right')
    await expectBoard(root, game)
    await expect(canvas.getByText(`Moves played: ${game.moveCount}`)).toBeVisible()
    await click(root, 'Back to the start')
    await expectBoard(root, after({ seed: 'controlled' }))
  },
}

/** The first game, with its history. From then on the component owns the state. */
export const DefaultGame: Story = {
  name: 'defaultGame',
  args: { defaultGame: MID_GAME },
  parameters: STORY_AS_SOURCE,
  async play({ canvasElement: root }) {
    await press(root, 'right', 'down')
    await expectBoard(root, move(move(MID_GAME, 'right'), 'down'))
  },
}

/** The game, its undo history and the best score outlive the component. Reload the page to see. */
export const StorageKey: Story = {
  name: 'storageKey',
  parameters: sourceOf(savedSource),
  render: () => <Saved />,
  async play({ canvasElement: root }) {
    await press(root, 'left', 'down', 'right')
    const before = gridIn(root)
    await click(root, 'Unmount the game')
    await click(root, 'Mount it again')
    await expect(gridIn(root)).toEqual(before)
  },
}

/** Called after every change, with its `type`. A blocked move is no change. */
export const OnGameChange: Story = {
  name: 'onGameChange',
  ...withLog('<Board2048 onGameChange={(game, { type }) => log(type)} />'),
  args: { ...OPENING, onGameChange: fn() },
  async play({ args, canvasElement: root, userEvent }) {
    await press(root, 'left')
    await userEvent.keyboard('uyr')
    for (const [index, type] of ['move', 'undo', 'redo', 'restart'].entries()) {
      await expect(args.onGameChange).toHaveBeenNthCalledWith(index + 1, expect.anything(), {
        type,
      })
    }
  },
}

/** Move left. Only a move calls it: never a mount, a restored save, a load or a redo. */
export const OnWin: Story = {
  name: 'onWin',
  ...withLog('<Board2048 onWin={(game) => log(game.score)} />'),
  args: { ...NEARLY_WON, onWin: fn() },
  async play({ args, canvasElement: root, userEvent }) {
    await press(root, 'left')
    await userEvent.keyboard('uy')
    await expect(args.onWin).toHaveBeenCalledOnce()
    await expect(args.onWin).toHaveBeenCalledWith(after(NEARLY_WON, 'left'))
  },
}

/** Move left. If one move both wins and ends the game, `onWin` comes first. */
export const OnGameOver: Story = {
  name: 'onGameOver',
  ...withLog('<Board2048 onGameOver={(game) => log(game.score)} />'),
  args: { ...NEARLY_LOST, onGameOver: fn() },
  async play({ args, canvasElement: root }) {
    await press(root, 'left', 'up')
    await expect(args.onGameOver).toHaveBeenCalledOnce()
    await expect(args.onGameOver).toHaveBeenCalledWith(after(NEARLY_LOST, 'left'))
  },
}

/** The storage is full here. Play goes on, and the host is told once, not on every move. */
export const OnError: Story = {
  name: 'onError',
  ...withLog('<Board2048 storageKey="full-example" onError={(error) => log(error.code)} />'),
  args: { ...OPENING, storageKey: 'full-example', onError: fn() },
  beforeEach: () => refuseSaves('full-example'),
  async play({ args, canvas, canvasElement: root }) {
    await press(root, 'left', 'up')
    await waitFor(() => expect(args.onError).toHaveBeenCalledOnce(), { timeout: 10_000 })
    await expect(await canvas.findByText('onError: storage-failed')).toBeVisible()
    await press(root, 'right')
    await expectBoard(root, after(OPENING, 'left', 'up', 'right'))
  },
}
