import { Findings } from '@2048/react/solver'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { expectSpoken, gridIn, partIn } from '../support/playing'
import { CoachedReplay } from './CoachedReplay'
import replaySource from './CoachedReplay.tsx?raw'

const meta = {
  title: 'Solver/Findings',
  component: Findings,
  tags: ['colours'],
  argTypes: { review: { control: false }, at: { control: false }, onSeek: { control: false } },
} satisfies Meta<typeof Findings>
export default meta

/** Press a turning point or the chart, and the board goes to that move. */
export const InAReplay: StoryObj = {
  name: 'In a Replay',
  parameters: sourceOf(replaySource),
  render: () => <CoachedReplay />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await expectSpoken(root, /Accuracy \d+%/)
    await expect(partIn(root, 'chart')).toBeVisible()
    const last = gridIn(root)
    const [point] = canvas.getAllByRole('button', { name: /^Move \d+: .* Show the answer/ })
    await userEvent.click(point!)
    await expect(point).toHaveAttribute('aria-expanded', 'true')
    await expect(partIn(root, 'move-reason')).toHaveTextContent('was better than')
    await expect(gridIn(root)).not.toEqual(last)
  }),
}
