import { Board2048, DirectionPad } from '@2048/react'
import { HintButton } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { DEFAULT_ARGS, gameArgTypes } from '../support/arg-types'
import { check } from '../support/checks'
import {
  after,
  boardIn,
  click,
  expectBoard,
  expectScore,
  expectSpoken,
  partIn,
  press,
  swipeLeft,
  tilesIn,
} from '../support/playing'
import { OPENING } from '../support/positions'

const meta = {
  title: 'Parts/Board2048',
  component: Board2048,
  argTypes: gameArgTypes,
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

/** Click the board or tab to it, then use the arrows or WASD. Swiping works too. */
export const Playground: Story = {
  args: DEFAULT_ARGS,
  play: check(async ({ args, canvasElement: root }) => {
    await expect(tilesIn(root)).toHaveLength(args.startTiles!)
  }),
}

/** The arrows or WASD move, U undoes, Y redoes, R starts again and B reads the board out. */
export const ByKeyboard: Story = {
  args: OPENING,
  play: check(async ({ canvasElement: root, step, userEvent }) => {
    await step('Arrows and WASD move', async () => {
      await press(root, 'left', 'up')
      await userEvent.keyboard('ds')
      await expectBoard(root, after(OPENING, 'left', 'up', 'right', 'down'))
    })
    await step('U undoes and Y redoes', async () => {
      await userEvent.keyboard('uuy')
      await expectBoard(root, after(OPENING, 'left', 'up', 'right'))
    })
    await step('R starts again', async () => {
      await userEvent.keyboard('r')
      await expectBoard(root, after(OPENING))
    })
    await step('B reads the board out', async () => {
      await userEvent.keyboard('b')
      await expectSpoken(root, 'Row 4: 16, 8, empty, empty. Score 0.')
    })
  }),
}

/** A finger or a mouse swipes. The move is made as soon as its direction is clear. */
export const BySwipe: Story = {
  args: OPENING,
  play: check(async ({ canvasElement: root }) => {
    await swipeLeft(root)
    await expectBoard(root, after(OPENING, 'left'))
    await expectScore(root, 12)
  }),
}

/** Children go below the board and share its store, so any part or hook works there. */
export const WithChildren: Story = {
  args: OPENING,
  render: (args) => (
    <Board2048 {...args}>
      <DirectionPad />
      <HintButton />
    </Board2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Move left')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/** Each game has a store of its own, and hears only the keys that are meant for it. */
export const TwoBoardsAndAField: Story = {
  name: 'Two Boards and a Field',
  args: OPENING,
  parameters: { wide: true },
  render: (args) => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(240px, 1fr))',
        gap: 24,
      }}
    >
      <Board2048 {...args} />
      <Board2048 {...args} />
      <label style={{ gridColumn: '1 / -1' }}>
        Arrows in this field move only the caret
        <input />
      </label>
    </div>
  ),
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const [first, second] = root.querySelectorAll<HTMLElement>('[data-2048="root"]')
    await press(second!, 'left')
    await userEvent.type(canvas.getByRole('textbox'), 'wad{ArrowLeft}s')
    await expect(canvas.getByRole('textbox')).toHaveValue('wasd')
    await expectBoard(first!, after(OPENING))
    await expectBoard(second!, after(OPENING, 'left'))
  }),
}

/** The game takes its parent's width, up to `--g2048-size`. This one is 240 px wide. */
export const Narrow: Story = {
  args: { ...OPENING, style: { width: 240, marginInline: 'auto' } },
  play: check(async ({ canvasElement: root }) => {
    await expect(boardIn(root).offsetWidth).toBe(240)
    await expect(partIn(root, 'root')!.scrollWidth).toBe(240)
  }),
}
