import { Board, DirectionPad, Game2048, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { after, click, expectBoard, partIn } from '../support/playing'
import { OPENING } from '../support/positions'

type Args = ComponentProps<typeof DirectionPad> & Pick<Game2048Props, 'readOnly' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/DirectionPad',
  component: DirectionPad,
  tags: ['colours'],
  argTypes: {
    ...ofElement('div', "Follows the four buttons, in the pad's grid."),
    ...fromGame('readOnly', 'theme'),
  },
  render: ({ readOnly, theme, ...props }) => (
    <Game2048 {...OPENING} {...{ readOnly, theme }}>
      <Board />
      <DirectionPad {...props} />
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

export const Playground: Story = {
  args: { readOnly: false, theme: 'auto' },
  play: check(async ({ canvasElement: root }) => {
    const directions = ['left', 'up', 'right', 'down'] as const
    for (const direction of directions) await click(root, `Move ${direction}`)
    await expectBoard(root, after(OPENING, ...directions))
  }),
}

/** The pad is a CSS grid. As a flex row it takes half the height. */
export const InOneRow: Story = {
  args: { style: { display: 'flex' } },
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'up')!.offsetTop).toBe(partIn(root, 'down')!.offsetTop)
  }),
}

/** With `readOnly` the buttons stay focusable, and do nothing. */
export const ReadOnly: Story = {
  args: { readOnly: true },
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Move left')
    await expect(partIn(root, 'left')).toHaveFocus()
    await expectBoard(root, after(OPENING))
  }),
}
