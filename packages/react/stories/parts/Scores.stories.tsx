import { Best, Board, Game2048, Score, Scores, type Game2048Props } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import type { ComponentProps } from 'react'
import { expect } from 'storybook/test'
import { fromGame, ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { expectScore, partIn, press } from '../support/playing'
import { OPENING } from '../support/positions'

type Args = ComponentProps<typeof Scores> & Pick<Game2048Props, 'startScore' | 'labels' | 'theme'>

const meta: Meta<Args> = {
  title: 'Parts/Scores',
  component: Scores,
  argTypes: {
    ...ofElement('div', 'Follows the two scores, in the same row.'),
    ...fromGame('startScore', 'labels', 'theme'),
  },
  render: ({ startScore, labels, theme, ...props }) => (
    <Game2048 {...OPENING} {...{ startScore, labels, theme }}>
      <Scores {...props} />
      <Board />
    </Game2048>
  ),
}
export default meta
type Story = StoryObj<Args>

export const Playground: Story = {
  args: { startScore: 0, labels: { score: 'Score', best: 'Best' }, theme: 'auto' },
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expectScore(root, 12)
    await expect(partIn(root, 'gain')).toHaveTextContent('+12')
  }),
}

/** Undo takes the score back, and leaves the best score. */
export const BestAfterUndo: Story = {
  play: check(async ({ canvasElement: root, userEvent }) => {
    await press(root, 'left')
    await userEvent.keyboard('u')
    await expectScore(root, 0)
    await expect(partIn(root, 'best')).toHaveTextContent('12')
  }),
}

/** The digits shrink and the boxes keep their width, so nothing shifts in play. */
export const LongScore: Story = {
  args: { startScore: 123_456_789_012, style: { maxWidth: 240 } },
  play: check(async ({ canvasElement: root }) => {
    const score = partIn(root, 'score')!
    await expect(score.scrollWidth).toBe(score.clientWidth)
    await expect(score.offsetWidth).toBe(partIn(root, 'best')!.offsetWidth)
  }),
}

/** `Score` and `Best` are the two boxes by themselves, to put where you like. */
export const ScoreAndBest: Story = {
  name: 'Score and Best',
  args: { theme: 'auto' },
  parameters: { controls: { include: ['theme'] } },
  render: ({ theme }) => (
    <Game2048 {...OPENING} theme={theme}>
      <Score />
      <Board />
      <Best />
    </Game2048>
  ),
  play: check(async ({ canvasElement: root }) => {
    await press(root, 'left')
    await expectScore(root, 12)
    await expect(partIn(root, 'best')).toHaveTextContent(/^12$/)
  }),
}
