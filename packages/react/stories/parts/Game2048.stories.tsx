import { Board, Controls, DirectionPad, Game2048, Overlay, Scores } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { DEFAULT_ARGS, gameArgTypes } from '../support/arg-types'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { after, click, expectBoard, expectScore, press } from '../support/playing'
import { OPENING } from '../support/positions'
import styles from '../theming/arcade.css?raw'
import { Arcade } from '../theming/Arcade'
import source from '../theming/Arcade.tsx?raw'

const meta = {
  title: 'Parts/Game2048',
  component: Game2048,
  argTypes: gameArgTypes,
} satisfies Meta<typeof Game2048>
export default meta
type Story = StoryObj<typeof meta>

/** It draws nothing of its own. The parts stack in the order that you give them. */
export const Playground: Story = {
  args: { ...DEFAULT_ARGS, seed: 'storybook' },
  render: (args) => (
    <Game2048 {...args}>
      <Scores />
      <Board>
        <Overlay />
      </Board>
      <Controls />
    </Game2048>
  ),
  play: check(async ({ args, canvasElement: root }) => {
    await press(root, 'left', 'down')
    await expectBoard(root, after(args, 'left', 'down'))
  }),
}

/** The parts may lie at any depth in your own markup. This layout wraps on a phone. */
export const CustomLayout: Story = {
  parameters: { ...sourceOf(source, { name: 'arcade.css', code: styles }), wide: true },
  render: () => <Arcade />,
  play: check(async ({ canvasElement: root }) => {
    const game = after({ size: 5, seed: 'arcade' }, 'left', 'down', 'right')
    for (const way of ['left', 'down', 'right']) await click(root, `Move ${way}`)
    await expectBoard(root, game)
    await expectScore(root, game.score)
  }),
}

/** Every part is optional. Keys are heard with focus on any of them. */
export const OnlySomeParts: Story = {
  args: OPENING,
  render: (args) => (
    <Game2048 {...args}>
      <Board />
      <DirectionPad />
    </Game2048>
  ),
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await click(root, 'Move left')
    await userEvent.keyboard('{ArrowUp}')
    await expectBoard(root, after(OPENING, 'left', 'up'))
    await expect(canvas.queryByText('Score')).toBeNull()
  }),
}
