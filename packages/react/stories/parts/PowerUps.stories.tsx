import { Board2048, PowerUpButton, PowerUps, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { afterMoving, check } from '../support/checks'
import { PLAYS_IN_DOCS } from '../support/parameters'
import { after, click, expectBoard, gridIn, partIn, tilesIn } from '../support/playing'
import { NEARLY_LOST, OPENING } from '../support/positions'

type Args = ComponentProps<typeof PowerUps> &
  Pick<Game2048Props, 'powerUps' | 'startGrid' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/PowerUps',
  component: PowerUps,
  tags: ['colours'],
  args: { startGrid: OPENING.startGrid },
  argTypes: {
    ...ofElement('div', 'Follows the buttons, in the same row.'),
    ...fromGame('powerUps', 'startGrid', 'theme'),
  },
  render: ({ powerUps, startGrid, theme, ...props }) => (
    <Board2048 seed={1} {...{ powerUps, startGrid, theme }}>
      <PowerUps {...props} />
    </Board2048>
  ),
}
export default meta
type Story = StoryObj<Args>

/** Press one, then pick tiles by pointer, or with the arrows and Enter. Escape cancels. */
export const Playground: Story = {
  args: { powerUps: { swap: 2, remove: { start: 1, earnedBy: 32, max: 3 } }, theme: 'auto' },
  play: check(async ({ canvasElement: root, userEvent }) => {
    await click(root, 'Swap, 2 left')
    await click(root, '16 at row 4, column 1.')
    await click(root, '8 at row 4, column 2.')
    await expect(gridIn(root)[3]).toEqual([8, 16, 0, 0])
    await userEvent.keyboard('u')
    await expectBoard(root, after(OPENING))
    await expect(partIn(root, 'swap')).toHaveAttribute('data-charges', '2')
  }),
}

/** `PowerUpButton` is one of them by itself. Its `kind` is `swap` or `remove`. */
export const OneButton: Story = {
  name: 'PowerUpButton',
  args: { powerUps: { remove: 3 } },
  argTypes: ofElement('button', "Replaces the button's content."),
  render: ({ powerUps, startGrid, theme, children, style }) => (
    <Board2048 {...{ powerUps, startGrid, theme }}>
      <PowerUpButton kind="remove" {...{ children, style }} />
    </Board2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await click(root, 'Remove, 3 left')
    await click(root, '16 at row 4, column 1.')
    await expect(tilesIn(root)).not.toContain(16)
  }),
}

/** On a stuck board, the overlay offers each power-up that could free it. */
export const Rescue: Story = {
  args: { powerUps: { swap: 1, remove: 1 }, startGrid: NEARLY_LOST.startGrid },
  parameters: PLAYS_IN_DOCS,
  play: afterMoving('left', async ({ canvas }) => {
    const overlay = await canvas.findByRole('group', { name: 'Not over yet!' })
    await expect(overlay).toHaveTextContent(/Swap.*Remove/)
  }),
}
