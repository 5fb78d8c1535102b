import { Board2048 } from '@2048/react'
import { AutoplayButton } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { click, partIn, press, SOLVER_WAIT, tilesIn } from '../support/playing'
import { OPENING } from '../support/positions'

const meta = {
  title: 'Solver/AutoplayButton',
  component: AutoplayButton,
  tags: ['colours'],
  argTypes: {
    speed: { control: { type: 'range', min: 1, max: 60 } },
    ...ofElement('button', 'Replaces the text. The button then says its state by `aria-pressed`.'),
  },
  render: (args) => (
    <Board2048 {...OPENING}>
      <AutoplayButton {...args} />
    </Board2048>
  ),
} satisfies Meta<typeof AutoplayButton>
export default meta
type Story = StoryObj<typeof meta>

export const Playground: Story = {
  args: { effort: 'normal', speed: 3 },
  play: check(async ({ canvas, canvasElement: root }) => {
    await click(root, 'Autoplay')
    await waitFor(() => expect(partIn(root, 'score')).not.toHaveTextContent(/^0$/), SOLVER_WAIT)
    await click(root, 'Stop')
    await expect(canvas.getByRole('button', { name: 'Autoplay' })).toBeVisible()
  }),
}

/** `speed={Infinity}` moves as fast as the solver answers. Its game sets no best score. */
export const FlatOut: Story = {
  args: { effort: 'fast', speed: Infinity },
  argTypes: { speed: { control: false } },
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Autoplay')
    // Over 100 moves, which at the default speed would outlast the wait.
    await waitFor(() => expect(Math.max(...tilesIn(root))).toBeGreaterThan(128), SOLVER_WAIT)
    await click(root, 'Stop')
    await expect(partIn(root, 'best')).toHaveTextContent(/^0$/)
  }),
}

/** With children it is a toggle button. A move by the player always takes the game back. */
export const AsAToggle: Story = {
  name: 'As a Toggle',
  args: { speed: 1, children: 'Play for me' },
  play: check(async ({ canvas, canvasElement: root }) => {
    await click(root, 'Play for me')
    await expect(canvas.getByRole('button', { pressed: true })).toBeVisible()
    await press(root, 'up', 'right')
    await expect(canvas.getByRole('button', { pressed: false })).toBeVisible()
  }),
}
