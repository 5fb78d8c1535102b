import { Board2048 } from '@2048/react'
import { ShareButton } from '@2048/react/share'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { ofElement } from '../support/arg-types'
import { check } from '../support/checks'
import { OPENING } from '../support/positions'

const meta = {
  title: 'Parts/ShareButton',
  component: ShareButton,
  argTypes: ofElement('button', "Replaces the button's text."),
  render: (args) => (
    <Board2048 {...OPENING}>
      <ShareButton {...args} />
    </Board2048>
  ),
} satisfies Meta<typeof ShareButton>
export default meta

export const Playground: StoryObj<typeof meta> = {
  args: { title: 'Our 2048', url: 'https://example.org/' },
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('button', { name: 'Share' })).not.toHaveAttribute('title')
  }),
}
