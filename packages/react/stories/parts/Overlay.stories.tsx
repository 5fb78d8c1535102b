import { Board, Game2048, Overlay, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { afterMoving, check } from '../support/checks'
import { PLAYS_IN_DOCS } from '../support/parameters'
import { after, boardIn, click, expectBoard, partIn, press } from '../support/playing'
import { NEARLY_LOST, NEARLY_WON } from '../support/positions'

type Args = ComponentProps<typeof Overlay> &
  Pick<Game2048Props, 'startGrid' | 'startScore' | 'allowRestart' | 'labels' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/Overlay',
  component: Overlay,
  tags: ['colours'],
  argTypes: {
    ...ofElement('div', 'Goes in the card, below its buttons.'),
    ...fromGame('startGrid', 'startScore', 'allowRestart', 'labels', 'theme'),
  },
  render: ({ startGrid, startScore, allowRestart, labels, theme, ...props }) => (
    <Game2048 seed={1} {...{ startGrid, startScore, allowRestart, labels, theme }}>
      <Board>
        <Overlay {...props} />
      </Board>
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

export const Playground: Story = {
  args: {
    startGrid: NEARLY_LOST.startGrid,
    startScore: NEARLY_LOST.startScore,
    children: 'Thanks for playing.',
    allowRestart: true,
    labels: { over: 'Game over', tryAgain: 'Try again' },
    theme: 'auto',
  },
  parameters: PLAYS_IN_DOCS,
  play: afterMoving('left', async ({ canvas }) => {
    const overlay = await canvas.findByRole('group', { name: 'Game over' })
    await expect(overlay).toHaveTextContent('Thanks for playing.')
  }),
}

/** The move that makes the target pauses the game. A game that is loaded already won does not. */
export const AfterAWin: Story = {
  name: 'After a Win',
  args: { startGrid: NEARLY_WON.startGrid, startScore: NEARLY_WON.startScore },
  parameters: PLAYS_IN_DOCS,
  play: afterMoving('left', async ({ canvas }) => {
    await expect(await canvas.findByRole('group', { name: 'You win!' })).toHaveAttribute('data-won')
  }),
}

/** Move left to win. Moves are then dropped until Keep playing, or Enter on the board. */
export const KeepPlaying: Story = {
  args: { startGrid: NEARLY_WON.startGrid },
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'left', 'up')
    await expectBoard(root, after(NEARLY_WON, 'left'))
    await click(root, 'Keep playing')
    await userEvent.keyboard('{ArrowUp}')
    await expectBoard(root, after(NEARLY_WON, 'left', 'up'))
  }),
}

/** Move left to lose. When the overlay goes with the focus in it, the board takes the focus. */
export const TryAgain: Story = {
  args: { startGrid: NEARLY_LOST.startGrid },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await click(root, 'Try again')
    await expectBoard(root, after(NEARLY_LOST))
    await expect(partIn(root, 'overlay')).toBeNull()
    await expect(boardIn(root)).toHaveFocus()
  }),
}
