import { Board, Game2048, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { after, boardIn, expectBoard, expectSpoken, press } from '../support/playing'
import { OPENING } from '../support/positions'

type Args = ComponentProps<typeof Board> &
  Pick<Game2048Props, 'size' | 'seed' | 'startGrid' | 'readOnly' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/Board',
  component: Board,
  argTypes: {
    ...ofElement('div', 'Goes after the tiles. Position it, as `Overlay` does, to lie on top.'),
    ...fromGame('size', 'seed', 'startGrid', 'readOnly', 'theme'),
  },
  render: ({ size, seed, startGrid, readOnly, theme, ...props }) => (
    <Game2048 {...{ size, seed, startGrid, readOnly, theme }}>
      <Board {...props} />
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

export const Playground: Story = {
  args: { size: 4, seed: 'storybook', readOnly: false, theme: 'auto' },
  play: check(async ({ args, canvasElement: root, userEvent }) => {
    await userEvent.click(boardIn(root))
    await userEvent.keyboard('{ArrowLeft}{ArrowDown}')
    await expectBoard(root, after(args, 'left', 'down'))
  }),
}

/**
 * A screen reader finds a named play surface with its instructions, and a hidden table of the
 * cells. It is told what each move did.
 */
export const ForScreenReaders: Story = {
  args: { ...OPENING, 'aria-label': 'Practice board' },
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(boardIn(root)).toHaveAccessibleName('Practice board')
    await expect(boardIn(root)).toHaveAccessibleDescription(/Arrow keys/)
    await expect(canvas.getAllByRole('cell')[12]).toHaveTextContent('16')
    await press(root, 'left')
    await expectSpoken(root, /Moved left\..* Score 12\./)
  }),
}

/** The board is a positioned element, so a child can lie anywhere on it. */
export const WithABadge: Story = {
  name: 'With a Badge',
  argTypes: { children: { control: false } },
  args: {
    ...OPENING,
    children: (
      <span
        style={{
          position: 'absolute',
          top: 16,
          right: 16,
          padding: '2px 12px',
          borderRadius: 99,
          background: '#4f3fd0',
          color: '#fff',
        }}
      >
        Practice
      </span>
    ),
  },
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(canvas.getByText('Practice').offsetParent).toBe(boardIn(root))
  }),
}
