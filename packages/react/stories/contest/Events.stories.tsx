import { Contest2048 } from '@2048/react/contest'
import { ContestScreen, Organiser } from '@2048/react/organiser'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { asFile } from '../support/as-file'
import { check } from '../support/checks'
import { sourceOf } from '../support/parameters'
import { partIn } from '../support/playing'
import { startStandIn } from './stand-in'

/**
 * The big screen and the organiser's page, from `@2048/react/organiser`. Here a stand-in answers inside
 * the page, with rivals who play by themselves. The guides to [a party](?path=/docs/guide-a-live-party--docs)
 * and [a campaign](?path=/docs/guide-a-campaign--docs) set up the real server.
 */
const meta = {
  title: 'Contests/Events',
  tags: ['colours'],
  beforeEach: startStandIn,
} satisfies Meta
export default meta
type Story = StoryObj<typeof meta>

/** The three pages of a party, one below the other. Join as a player, and then start a round as the organiser. */
export const Party: Story = {
  name: 'A Live Party',
  parameters: sourceOf(
    asFile(`<>
  <ContestScreen url="/api/party" address="https://party.example/" />
  <Contest2048 url="/api/party" />
  <Organiser url="/api/party" />
</>`),
  ),
  render: () => (
    <div style={{ display: 'grid', gridTemplateColumns: '100%', gap: 32 }}>
      <ContestScreen url="/api/party" address="https://party.example/" />
      <Contest2048 url="/api/party" />
      <Organiser url="/api/party" />
    </div>
  ),
  play: check(async ({ canvas, canvasElement: root, userEvent }) => {
    await userEvent.type(await canvas.findByLabelText('Name'), 'Me{Enter}')
    await userEvent.click(await canvas.findByRole('button', { name: 'Start a round' }))
    await waitFor(() => expect(partIn(root, 'rival')).toHaveTextContent('Player'), {
      timeout: 15_000,
    })
  }),
}

/** The screen serves an ordinary contest too: its leaderboard, the leaders' boards and the way in. */
export const Screen: Story = {
  name: 'ContestScreen',
  parameters: sourceOf(asFile('<ContestScreen url="/api/2048" address="https://cup.example/" />')),
  render: () => <ContestScreen url="/api/2048" address="https://cup.example/" />,
  play: check(async ({ canvas }) => {
    const list = await canvas.findByRole('list', { name: 'Leaderboard' })
    await expect(list.children).toHaveLength(10)
    await waitFor(() => expect(list.lastElementChild).toHaveStyle({ opacity: 1 }))
  }),
}

/** Press a name to see that player's answers and reward, and to watch their round. */
export const Desk: Story = {
  name: 'Organiser',
  parameters: sourceOf(asFile('<Organiser url="/api/campaign" />')),
  render: () => <Organiser url="/api/campaign" />,
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: 'Player 2' }))
    await canvas.findByText('player2@example.com')
    await userEvent.click(await canvas.findByRole('button', { name: 'Watch: Round 1' }))
    await canvas.findByRole('slider')
  }),
}
