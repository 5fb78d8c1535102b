import { Board, Game2048, Overlay, SwipeArea } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { after, expectBoard, swipeLeft } from '../support/playing'
import { OPENING } from '../support/positions'

const meta = {
  title: 'Parts/SwipeArea',
  component: SwipeArea,
  argTypes: ofElement('div', 'Anything, the board too. Buttons and links in it keep their clicks.'),
} satisfies Meta<typeof SwipeArea>
export default meta
type Story = StoryObj<typeof meta>

/** Swipe in the dashed room, by finger or mouse. On a phone, a thumb then covers no tile. */
export const Playground: Story = {
  args: {
    children: 'Swipe here',
    style: { padding: 48, border: '2px dashed gray', borderRadius: 16, textAlign: 'center' },
  },
  render: (args) => (
    <Game2048 {...OPENING}>
      <Board>
        <Overlay />
      </Board>
      <SwipeArea {...args} />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await swipeLeft(root, 'swipe-area')
    await expectBoard(root, after(OPENING, 'left'))
  }),
}
