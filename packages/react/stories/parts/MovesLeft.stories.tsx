import { Board, Game2048, MovesLeft, Overlay, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { partIn, press } from '../support/playing'

type Args = ComponentProps<typeof MovesLeft> & Pick<Game2048Props, 'moveLimit' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/MovesLeft',
  component: MovesLeft,
  tags: ['colours'],
  argTypes: { ...ofElement('div'), ...fromGame('moveLimit', 'theme') },
  render: ({ moveLimit, theme, ...props }) => (
    <Game2048 {...{ moveLimit, theme }} seed={1}>
      <MovesLeft {...props} />
      <Board>
        <Overlay />
      </Board>
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

/** A power-up counts as a move, and undo gives a move back. */
export const Playground: Story = {
  args: { moveLimit: 100, theme: 'auto' },
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'left', 'down')
    await expect(partIn(root, 'moves-left')).toHaveTextContent('98')
    await userEvent.keyboard('u')
    await expect(partIn(root, 'moves-left')).toHaveTextContent('99')
  }),
}

/** The last five moves stand out. At zero the game ends, and the overlay says why. */
export const LastMoves: Story = {
  args: { moveLimit: 2 },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left', 'down')
    await expect(partIn(root, 'overlay')).toHaveTextContent(/moves/i)
  }),
}
