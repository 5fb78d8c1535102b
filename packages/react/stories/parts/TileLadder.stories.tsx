import { Board2048, TileLadder } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'

const FARM = [
  { name: 'Egg', text: '🥚' },
  { name: 'Hatchling', text: '🐣' },
  { name: 'Chick', text: '🐥' },
  { name: 'Hen', text: '🐔' },
  { name: 'Rooster', text: '🐓' },
]

const meta = {
  title: 'Parts/TileLadder',
  component: TileLadder,
  tags: ['colours'],
  argTypes: ofElement('ol'),
  render: (args) => (
    <Board2048 tileSet={FARM} target={32}>
      <TileLadder {...args} />
    </Board2048>
  ),
} satisfies Meta<typeof TileLadder>
export default meta
type Story = StoryObj<typeof meta>

export const Playground: Story = {
  args: { reveal: false },
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'Hen + Hen = Rooster' })).toBeVisible()
  }),
}

/** `reveal` keeps each face a surprise until it is made. */
export const Reveal: Story = {
  args: { reveal: true },
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'Egg' })).toBeVisible()
    await expect(canvas.queryByText('🐓')).toBeNull()
  }),
}

/** It follows the game's rule, and needs no tile set. */
export const Fibonacci: Story = {
  render: (args) => (
    <Board2048 merge="fibonacci">
      <TileLadder {...args} />
    </Board2048>
  ),
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: '987 + 1597 = 2584' })).toBeVisible()
  }),
}
