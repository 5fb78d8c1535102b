import { Board2048 } from '@2048/react'
import type { Direction } from '@2048/react/core'
import { Review } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor, within } from 'storybook/test'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { click, expectSpoken, gridIn, partIn, press, SOLVER_WAIT } from '../support/playing'
import { OPENING } from '../support/positions'
import { FinishedGame } from './FinishedGame'
import finishedSource from './FinishedGame.tsx?raw'
import { PartOfAGame } from './PartOfAGame'
import partSource from './PartOfAGame.tsx?raw'

const meta = {
  title: 'Solver/Review',
  component: Review,
  tags: ['colours'],
  argTypes: {
    game: { control: false },
    ...ofElement('button', "Replaces the button's text while it is at rest."),
  },
} satisfies Meta<typeof Review>
export default meta
type Story = StoryObj<typeof meta>

/** Play a few moves, then press Review. The findings go when the game changes. */
export const Playground: Story = {
  args: { effort: 'fast' },
  render: (args) => (
    <Board2048 {...OPENING}>
      <Review {...args} />
    </Board2048>
  ),
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(canvas.getByRole('button', { name: 'Review' })).toHaveAttribute('aria-disabled')
    await press(root, 'left', 'up')
    await click(root, 'Review')
    await expectSpoken(root, 'of 2 moves')
    await press(root, 'down')
    await expect(partIn(root, 'findings')).toBeNull()
  }),
}

/**
 * Press Review, then Try again at a turning point. Its board opens in a dialog, where a good move
 * leads on to the next mistake. The game behind it stays as it is.
 */
export const TryAgain: Story = {
  parameters: sourceOf(finishedSource),
  render: () => <FinishedGame />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const finished = gridIn(root)
    await click(root, 'Review')
    const [point] = await canvas.findAllByRole('listitem', {}, SOLVER_WAIT)
    const [, better, played] = /(\w+) was better than (\w+)/.exec(point!.textContent)!
    await userEvent.click(within(point!).getByRole('button', { name: /^Try again/ }))

    const dialog = await within(document.body).findByRole('dialog')
    for (const [direction, verdict] of [
      [played, 'There is a better move'],
      [better, 'is a good move'],
    ]) {
      await press(dialog, direction as Direction)
      await waitFor(
        () => expect(partIn(dialog, 'verdict')).toHaveTextContent(verdict!),
        SOLVER_WAIT,
      )
    }
    await click(dialog, 'Close')
    await expect(gridIn(root)).toEqual(finished)
  }),
}

/** `game` reviews a whole game while the board shows only a part of it, as in a replay. */
export const AnotherGame: Story = {
  parameters: sourceOf(partSource),
  render: () => <PartOfAGame />,
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Review the whole game')
    await expectSpoken(root, /of (5\d|60) moves/)
  }),
}
