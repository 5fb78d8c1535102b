import { Board2048 } from '@2048/react'
import { AutoplayButton, AutoplaySpeed } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { click, SOLVER_WAIT, tilesIn } from '../support/playing'
import { OPENING } from '../support/positions'

const meta = {
  title: 'Solver/AutoplaySpeed',
  component: AutoplaySpeed,
  tags: ['colours'],
  argTypes: {
    disabled: { control: 'boolean', description: 'Locks the speed, as on any `<select>`.' },
    ...ofElement('select'),
  },
} satisfies Meta<typeof AutoplaySpeed>
export default meta
type Story = StoryObj<typeof meta>

export const Playground: Story = {
  args: { disabled: false },
  render: (args) => (
    <Board2048 {...OPENING}>
      <AutoplayButton effort="fast" />
      <AutoplaySpeed {...args} />
    </Board2048>
  ),
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const menu = canvas.getByRole('combobox', { name: 'Autoplay speed' })
    await userEvent.selectOptions(menu, 'Flat out')
    await click(root, 'Autoplay')
    // Over 100 moves, which at the default speed would outlast the wait.
    await waitFor(() => expect(Math.max(...tilesIn(root))).toBeGreaterThan(128), SOLVER_WAIT)
    await click(root, 'Stop')
    await expect(menu).toHaveDisplayValue('Flat out')
  }),
}

/** A game has one autoplayer, so the menu shows the button's `speed` and adds it to its choices. */
export const StartingSpeed: Story = {
  render: (args) => (
    <Board2048 {...OPENING}>
      <AutoplayButton speed={5} />
      <AutoplaySpeed {...args} />
    </Board2048>
  ),
  play: check(async ({ canvas }) => {
    await waitFor(() => expect(canvas.getByRole('combobox')).toHaveDisplayValue('5 a second'))
  }),
}
