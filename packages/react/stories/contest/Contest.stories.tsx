import { Contest2048, Leaderboard } from '@2048/react/contest'
import { de } from '@2048/react/locales'
import { fruit } from '@2048/react/tile-sets'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { asFile } from '../support/as-file'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { click, partIn, press } from '../support/playing'
import { startStandIn } from './stand-in'

/**
 * A game with a leaderboard, on `@2048/server`. Here a stand-in answers inside the page, and forgets
 * when you leave. The [guide](?path=/docs/guide-contests--docs) sets up the real one.
 */
const meta = {
  title: 'Contests',
  tags: ['gallery', 'colours'],
  beforeEach: startStandIn,
} satisfies Meta
export default meta
type Story = StoryObj<typeof meta>

/** Type a name and press Start. The rules, the clock and the tries are the server's. */
export const Contest: Story = {
  name: 'Contest2048',
  parameters: sourceOf(asFile('<Contest2048 url="/api/2048" />')),
  render: () => <Contest2048 url="/api/2048" />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await userEvent.type(await canvas.findByRole('textbox'), 'Me{Enter}')
    await waitFor(() => expect(partIn(root, 'board')).toHaveFocus())
    await press(root, 'left', 'down', 'right', 'up')
    await click(root, 'End round')
    await click(root, 'Yes, end it')
    await expect(await canvas.findByRole('row', { current: true })).toHaveTextContent('Me (you)')
  }),
}

/** It takes a tile set, a locale and a theme as `Board2048` does, and plays any rules. */
export const Dressed: Story = {
  name: 'Other Rules, Tiles and Language',
  parameters: sourceOf(asFile('<Contest2048 url="/api/fibonacci" tileSet={fruit} locale={de} />')),
  render: () => <Contest2048 url="/api/fibonacci" tileSet={fruit} locale={de} />,
  play: check(async ({ canvas }) => {
    await expect(await canvas.findByText(/Fibonacci-Zahlen/)).toHaveTextContent('Mauern')
  }),
}

/** The server's `fields` are asked once, with the name. Its `reward` shows after a round. */
export const Campaign: Story = {
  parameters: sourceOf(asFile('<Contest2048 url="/api/campaign" />')),
  render: () => <Contest2048 url="/api/campaign" />,
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await userEvent.type(await canvas.findByLabelText('Name'), 'Me')
    await userEvent.click(canvas.getByLabelText('I accept the terms'))
    await userEvent.type(canvas.getByLabelText('E-mail'), 'me@example.com{Enter}')
    await waitFor(() => expect(partIn(root, 'board')).toHaveFocus())
    await click(root, 'End round')
    await click(root, 'Yes, end it')
    await canvas.findByText('FREE-TEA-4817')
  }),
}

/** The scores by themselves, for another page. */
export const Scores: Story = {
  name: 'Leaderboard',
  parameters: sourceOf(asFile('<Leaderboard url="/api/2048" />')),
  render: () => <Leaderboard url="/api/2048" />,
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: 'Show more' }))
    await canvas.findByText('Player 14')
  }),
}
