import { Board2048 } from '@2048/react'
import { HintButton } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { click, expectSpoken, partIn, press } from '../support/playing'
import { NEARLY_LOST, OPENING } from '../support/positions'

const meta = {
  title: 'Solver/HintButton',
  component: HintButton,
  tags: ['colours'],
  argTypes: ofElement('button', "Replaces the button's text."),
  render: (args) => (
    <Board2048 {...OPENING}>
      <HintButton {...args} />
    </Board2048>
  ),
} satisfies Meta<typeof HintButton>
export default meta
type Story = StoryObj<typeof meta>

export const Playground: Story = {
  args: { effort: 'normal' },
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Hint')
    await expectSpoken(root, 'Hint: move')
    await expectSpoken(root, `Hint: move ${partIn(root, 'hint-arrow')?.dataset.direction}.`)
  }),
}

/** `effort` trades time for strength. The arrow goes as soon as the board changes. */
export const Effort: Story = {
  args: { effort: 'deep', children: 'Think hard' },
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Think hard')
    await expectSpoken(root, 'Hint: move')
    await expect(partIn(root, 'hint-arrow')).toBeVisible()
    await press(root, 'left')
    await expect(partIn(root, 'hint-arrow')).toBeNull()
  }),
}

/** Move left to end this game. The button rests once there is no move to suggest. */
export const NoMoveLeft: Story = {
  render: (args) => (
    <Board2048 {...NEARLY_LOST}>
      <HintButton {...args} />
    </Board2048>
  ),
  play: check(async ({ canvas, canvasElement: root }) => {
    await press(root, 'left')
    await expect(canvas.getByRole('button', { name: 'Hint' })).toHaveAttribute('aria-disabled')
  }),
}
