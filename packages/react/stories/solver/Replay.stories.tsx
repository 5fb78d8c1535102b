import { createGame, legalMoves, move, serialize } from '@2048/react/core'
import { Replay } from '@2048/react/replay'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { fromGame } from '../support/arg-types'
import { check } from '../support/checks'
import { gridIn, partIn } from '../support/playing'

let game = createGame({ seed: 'storybook' })
while (!game.over) {
  const legal = legalMoves(game)
  game = move(game, (['down', 'left', 'right'] as const).find((way) => legal.includes(way)) ?? 'up')
}
const code = serialize(game)

const meta = {
  title: 'Parts/Replay',
  component: Replay,
  tags: ['colours'],
  args: { code },
  argTypes: {
    ...fromGame(
      'theme',
      'fit',
      'locale',
      'labels',
      'tileSet',
      'renderTile',
      'tiles',
      'keyboard',
      'autoFocus',
    ),
    game: { control: false },
    onSeek: { control: false },
    children: { control: false },
  },
} satisfies Meta<typeof Replay>
export default meta

type Story = StoryObj<typeof meta>

/** It opens on the end of the game. Paste a code or a link of your own into `code`. */
export const Playground: Story = {
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await expect(await canvas.findByText('Game over')).toBeVisible()
    const last = gridIn(root)
    await userEvent.click(canvas.getByRole('button', { name: 'First move' }))
    await expect(partIn(root, 'caption')).toHaveTextContent(`Move 1 of ${game.moveCount}`)
    await expect(gridIn(root)).not.toEqual(last)
  }),
}

/** A code that does not open gives its cause in place of the board. */
export const BadCode: Story = {
  args: { code: code.slice(0, -9) },
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('cut short')
  }),
}
