import { Board, Controls, Game2048, type Game2048Props } from '@2048/react'
import { HintButton } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { after, click, expectBoard, expectSpoken, press } from '../support/playing'
import { OPENING } from '../support/positions'

type Args = ComponentProps<typeof Controls> &
  Pick<Game2048Props, 'allowUndo' | 'allowRestart' | 'readOnly' | 'labels'>

const meta: Meta<Args> = {
  title: 'Parts/Controls',
  component: Controls,
  argTypes: {
    ...ofElement('div', 'Follows the buttons, in the same row.'),
    ...fromGame('allowUndo', 'allowRestart', 'readOnly', 'labels'),
  },
  render: ({ allowUndo, allowRestart, readOnly, labels, ...props }) => (
    <Game2048 {...OPENING} {...{ allowUndo, allowRestart, readOnly, labels }}>
      <Controls {...props} />
      <Board />
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

export const Playground: Story = {
  args: {
    allowUndo: true,
    allowRestart: true,
    readOnly: false,
    labels: { newGame: 'New game', undo: 'Undo', redo: 'Redo' },
  },
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(canvas.getByRole('button', { name: 'Undo' })).toHaveAttribute('aria-disabled')
    await press(root, 'left')
    await click(root, 'Undo')
    await expectBoard(root, after(OPENING))
    await click(root, 'Redo')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}

/** New game asks no question: until the next move, Undo brings the replaced game back. */
export const NewGameTakenBack: Story = {
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'up')
    await click(root, 'New game')
    await expectBoard(root, after(OPENING))
    await click(root, 'Undo')
    await expectBoard(root, after(OPENING, 'left', 'up'))
  }),
}

/** Children join the row. */
export const WithAnotherButton: Story = {
  args: { children: <HintButton /> },
  argTypes: { children: { control: false } },
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Hint')
    await expectSpoken(root, 'Hint: move')
  }),
}
