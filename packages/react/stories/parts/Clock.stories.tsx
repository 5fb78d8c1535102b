import { Board, Clock, Game2048, Overlay, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect, waitFor } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { partIn, press } from '../support/playing'

type Args = ComponentProps<typeof Clock> & Pick<Game2048Props, 'timeLimit' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/Clock',
  component: Clock,
  tags: ['colours'],
  argTypes: { ...ofElement('div'), ...fromGame('timeLimit', 'theme') },
  render: ({ timeLimit, theme, ...props }) => (
    <Game2048 {...{ timeLimit, theme }}>
      <Clock {...props} />
      <Board>
        <Overlay />
      </Board>
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

const WAIT = { timeout: 15_000 }

/** The first move starts it. */
export const Playground: Story = {
  args: { timeLimit: 180, theme: 'auto' },
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'clock')).toHaveTextContent('3:00')
  }),
}

/** The last ten seconds stand out. At zero the game ends, and the overlay says why. */
export const LastSeconds: Story = {
  args: { timeLimit: 3 },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'right')
    await waitFor(() => expect(partIn(root, 'overlay')).toHaveTextContent(/time/i), WAIT)
    await expect(partIn(root, 'clock')).toHaveTextContent('0:00')
  }),
}

/** Without a `timeLimit` it counts up. */
export const Elapsed: Story = {
  args: { theme: 'auto' },
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'clock')).toHaveTextContent('0:00')
    await press(root, 'left', 'right')
    await waitFor(() => expect(partIn(root, 'clock')).not.toHaveTextContent('0:00'), WAIT)
  }),
}
