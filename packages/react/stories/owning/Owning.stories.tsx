import { Board2048 } from '@2048/react'
import { move } from '@2048/react/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, waitFor } from 'storybook/test'
import { gameArgTypes } from '../support/arg-types'
import { asFile } from '../support/as-file'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { after, click, expectBoard, boardIn, gridIn, partIn, press } from '../support/playing'
import { MID_GAME, NEARLY_LOST, NEARLY_WON, OPENING } from '../support/positions'
import { CallbackLog } from './CallbackLog'
import { Controlled } from './Controlled'
import controlledSource from './Controlled.tsx?raw'
import { EventLog } from './EventLog'
import eventLogSource from './EventLog.tsx?raw'
import { FullStorage } from './FullStorage'
import fullStorageSource from './FullStorage.tsx?raw'
import { PerTab } from './PerTab'
import perTabSource from './PerTab.tsx?raw'
import { Remote } from './Remote'
import remoteSource from './Remote.tsx?raw'
import { Saved } from './Saved'
import savedSource from './Saved.tsx?raw'
import { UnderWay } from './UnderWay'
import underWaySource from './UnderWay.tsx?raw'

/** Who owns the game, where it is kept, and how a host hears of it. */
const meta = {
  title: 'Reference/State and callbacks',
  component: Board2048,
  tags: ['gallery'],
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

const SAVE_WAIT = { timeout: 10_000 }

const withLog = (code: string): Story => ({
  render: (args) => <CallbackLog {...args} />,
  parameters: sourceOf(asFile(code)),
})

/** With `game` the host owns the state, as with the `value` of an `<input>`. */
export const Game: Story = {
  name: 'game',
  parameters: sourceOf(controlledSource),
  render: () => <Controlled />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left', 'down', 'right')
    const game = after({ seed: 'controlled' }, 'left', 'down', 'right')
    await expectBoard(root, game)
    await expect(canvas.getByText(`Moves played: ${game.moveCount}`)).toBeVisible()
    await click(root, 'Back to the start')
    await expectBoard(root, after({ seed: 'controlled' }))
  }),
}

/** The first game, with its history. From then on the component owns the state. */
export const DefaultGame: Story = {
  name: 'defaultGame',
  parameters: sourceOf(underWaySource),
  render: () => <UnderWay />,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'right', 'down')
    await expectBoard(root, move(move(MID_GAME, 'right'), 'down'))
  }),
}

/** The game, its undo history and the best score outlive the component. Reload the page to see. */
export const StorageKey: Story = {
  name: 'storageKey',
  parameters: sourceOf(savedSource),
  render: () => <Saved />,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'down', 'right')
    const before = gridIn(root)
    await click(root, 'Unmount the game')
    await click(root, 'Mount it again')
    await expect(gridIn(root)).toEqual(before)
  }),
}

/**
 * `storage` is where `storageKey` saves: `getItem` and `setItem`, which may return promises. Here each tab
 * has a game of its own. [A recipe](?path=/story/recipes--save-to-an-account) saves to a server.
 */
export const Storage: Story = {
  name: 'storage',
  parameters: sourceOf(perTabSource),
  render: () => <PerTab />,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'down', 'right')
    await waitFor(
      () => expect(Object.keys(sessionStorage).join()).toContain('tab-example'),
      SAVE_WAIT,
    )
    await expect(Object.keys(localStorage).join()).not.toContain('tab-example')
  }),
}

/** A best score that you know of, such as the account's. The higher one is shown. Move left. */
export const Best: Story = {
  name: 'best',
  args: { best: 8, ...OPENING },
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'best')).toHaveTextContent(/^8$/)
    await press(root, 'left')
    await expect(partIn(root, 'best')).toHaveTextContent(/^12$/)
  }),
}

/** The hook's value, for code outside the game. Its fields are always current. */
export const ApiRef: Story = {
  name: 'apiRef',
  parameters: sourceOf(remoteSource),
  render: () => <Remote />,
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Move down, then take the keys')
    await expectBoard(root, after({ seed: 'remote' }, 'down'))
    await expect(boardIn(root)).toHaveFocus()
  }),
}

/** Everything that happens, for sound, achievements and analytics. Move left to hear four events. */
export const OnEvent: Story = {
  name: 'onEvent',
  parameters: sourceOf(eventLogSource),
  render: () => <EventLog />,
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expect(root.querySelector('samp')).toHaveTextContent(
      'move left, +16 top-tile 16 best win',
    )
  }),
}

/** Called after every change, with its `type`. A blocked move is no change. */
export const OnGameChange: Story = {
  name: 'onGameChange',
  ...withLog('<Board2048 onGameChange={(game, { type }) => console.log(type, game)} />'),
  args: { ...OPENING, onGameChange: fn() },
  play: check(async ({ args, canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.keyboard('uyr')
    for (const [index, type] of ['move', 'undo', 'redo', 'restart'].entries()) {
      await expect(args.onGameChange).toHaveBeenNthCalledWith(index + 1, expect.anything(), {
        type,
      })
    }
  }),
}

/** Move left. Only a move calls it: never a mount, a restored save, a load or a redo. */
export const OnWin: Story = {
  name: 'onWin',
  ...withLog('<Board2048 onWin={(game) => console.log(game.score)} />'),
  args: { ...NEARLY_WON, onWin: fn() },
  play: check(async ({ args, canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.keyboard('uy')
    await expect(args.onWin).toHaveBeenCalledOnce()
    await expect(args.onWin).toHaveBeenCalledWith(after(NEARLY_WON, 'left'))
  }),
}

/** Move left. If one move both wins and ends the game, `onWin` comes first. */
export const OnGameOver: Story = {
  name: 'onGameOver',
  ...withLog('<Board2048 onGameOver={(game) => console.log(game.score)} />'),
  args: { ...NEARLY_LOST, onGameOver: fn() },
  play: check(async ({ args, canvasElement: root }) => {
    await press(root, 'left', 'up')
    await expect(args.onGameOver).toHaveBeenCalledOnce()
    await expect(args.onGameOver).toHaveBeenCalledWith(after(NEARLY_LOST, 'left'))
  }),
}

/** The storage is full here. Play goes on, the player sees a notice, and the host is told once. */
export const OnError: Story = {
  name: 'onError',
  parameters: sourceOf(fullStorageSource),
  render: () => <FullStorage />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left', 'up')
    await expect(await canvas.findByText('onError: storage-failed', {}, SAVE_WAIT)).toBeVisible()
    await press(root, 'right')
    await expectBoard(root, after({ seed: 'full' }, 'left', 'up', 'right'))
    await expect(canvas.getAllByText('onError: storage-failed')).toHaveLength(1)
  }),
}
