import { Board, Game2048, Overlay } from '@2048/react'
import { de } from '@2048/react/locales'
import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { button, mount, NEAR_LOSS, NEAR_WIN, part } from '../../test/mount'

test.each([
  ['a win', NEAR_WIN, 'Punkte22.048', '2048'],
  ['a loss', NEAR_LOSS, 'Punkte20.000', '128'],
])('%s shows the score and the top tile', (_, startGrid, score, tile) => {
  mount({ startGrid, startScore: 20_000, locale: de }).call('move', 'left')
  expect([part('result').textContent, part('trophy').textContent]).toEqual([score, tile])
})

test('the card of a finished game can be put aside, and keeps what was typed in it', async () => {
  const Host = ({ children, ...props }) => (
    <Game2048 {...props}>
      <Board>
        <Overlay>
          <input />
        </Overlay>
      </Board>
      {children}
    </Game2048>
  )
  const view = mount({ startGrid: NEAR_LOSS }, { Host })
  view.call('move', 'left')
  await view.user.type(screen.getByRole('textbox'), 'Ann')
  await view.user.click(button('Show the board'))
  expect(part('card')).not.toBeVisible()
  expect(button('Show the result')).toHaveFocus()
  await view.user.keyboard('{Enter}')
  expect(screen.getByRole('textbox')).toHaveValue('Ann')
})

test('the next ending shows its card, though the last was put aside', async () => {
  const view = mount({ startGrid: NEAR_LOSS })
  view.call('move', 'left')
  await view.user.click(button('Show the board'))
  view.call('undo')
  view.call('redo')
  expect(part('card')).toBeVisible()
})

test.each([true, false])(
  'with allowKeepPlaying=%s, a win has one way back to the board',
  (allowKeepPlaying) => {
    mount({ startGrid: NEAR_WIN, allowKeepPlaying }).call('move', 'left')
    expect([!!part('keep-playing'), !!part('aside')]).toEqual([allowKeepPlaying, !allowKeepPlaying])
  },
)
