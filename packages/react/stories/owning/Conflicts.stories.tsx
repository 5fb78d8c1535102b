import { Board2048, type GameStorage } from '@2048/react'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor, within } from 'storybook/test'
import { gameArgTypes } from '../support/arg-types'
import { asFile } from '../support/as-file'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { click, partIn, press } from '../support/playing'
import { storageWithConflict } from './conflict'
import { OwnNotice } from './OwnNotice'
import ownNoticeSource from './OwnNotice.tsx?raw'
import { TwoDevices } from './TwoDevices'
import twoDevicesSource from './TwoDevices.tsx?raw'

/** Two copies of a game that went different ways are both kept, until the player chooses. */
const meta = {
  title: 'Reference/Other copies',
  component: Board2048,
  tags: ['gallery'],
  argTypes: gameArgTypes,
  loaders: [() => ({ storage: storageWithConflict() })],
} satisfies Meta<typeof Board2048>
export default meta
type Story = StoryObj<typeof meta>

const SAVE_WAIT = { timeout: 10_000 }

/** The notice needs no code. After a switch, it offers the game that was on the board. */
export const Notice: Story = {
  name: 'The notice',
  tags: ['colours'],
  parameters: sourceOf(asFile('<Board2048 storageKey="arcade" />')),
  render: (args, { loaded }) => (
    <Board2048 {...args} storageKey="conflict-example" storage={loaded.storage as GameStorage} />
  ),
  play: check(async ({ canvasElement: root }) => {
    await expect(partIn(root, 'save-notice')).toHaveTextContent('60 moves')
    await click(root, 'Switch to it')
    await expect(partIn(root, 'save-notice')).toHaveTextContent('11 moves')
  }),
}

/** Take the first device offline, play on both, and bring it back. */
export const OnTwoDevices: Story = {
  name: 'On two devices',
  parameters: sourceOf(twoDevicesSource),
  render: () => <TwoDevices />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    const [laptop, phone] = root.querySelectorAll<HTMLElement>('[data-2048="root"]')
    await userEvent.click(canvas.getByRole('checkbox'))
    await press(laptop!, 'left', 'down', 'right')
    await press(phone!, 'right', 'up')
    await waitFor(() => expect(laptop).toHaveTextContent('could not be saved'), SAVE_WAIT)
    await userEvent.click(canvas.getByRole('checkbox'))
    await within(laptop!).findByRole('button', { name: 'Switch to it' }, SAVE_WAIT)
  }),
}

/** With `saveNotice={false}`, build your own from `otherCopies`, `switchTo` and `discard`. */
export const SaveNotice: Story = {
  name: 'saveNotice',
  parameters: sourceOf(ownNoticeSource),
  render: (_, { loaded }) => <OwnNotice storage={loaded.storage as GameStorage} />,
  play: check(async ({ canvas, canvasElement: root }) => {
    await expect(root.querySelector('[data-2048="save-notice"]')).toBeNull()
    await click(root, 'Forget it')
    await expect(canvas.queryByText(/on another device/)).toBeNull()
  }),
}
