import { PowerUps, TileView, useTiles } from '@2048/react'
import { Celebration, MotionTiles } from '@2048/react/motion'
import { animals } from '@2048/react/tile-sets'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { button, mount, NEAR_WIN, part, spoken, tableGrid } from '../../test/mount'

const ROW = { startGrid: [[2, 0, 2, 8]], seed: 1, fourChance: 0 }
const Layer = (props) => useTiles().map((tile) => <TileView key={tile.id} tile={tile} {...props} />)

test('a layer of your own replaces the tiles, and keeps keys, speech, the table and the picker', async () => {
  const view = mount({ ...ROW, powerUps: { remove: 1 }, tiles: <canvas />, children: <PowerUps /> })
  expect(part('tiles').innerHTML).toBe('<canvas></canvas>')
  await view.press('{ArrowLeft}')
  expect(spoken()).toMatch(/^Moved left\./)
  await view.user.click(button('Remove, 1 left'))
  await view.user.keyboard('{Enter}')
  expect(tableGrid()[0].slice(0, 2)).toEqual([0, 8])
})

test.each([null, false])('tiles={%s} shows the built-in tiles', (tiles) => {
  mount({ ...ROW, tiles })
  expect(part('tiles')).toHaveTextContent('228')
})

test.each([
  ['numbers', {}],
  ['a tile set', { tileSet: [{ name: 'Ant', background: 'red' }, ...animals] }],
  ['renderTile', { renderTile: ({ value }) => <b>{value}!</b> }],
])('with %s, TileView and MotionTiles draw what the built-in layer does', (_, props) => {
  const view = mount({ ...ROW, ...props })
  const builtIn = part('tiles').cloneNode(true)
  for (const tiles of [<Layer />, <MotionTiles />]) {
    view.update({ ...ROW, ...props, tiles })
    expect(part('tiles')).toEqual(builtIn)
  }
})

test('TileView takes props, a ref and content, and tells its role', () => {
  const ref = createRef()
  const Last = () => (
    <TileView tile={useTiles().at(-1)} ref={ref} className="own" style={{ opacity: 0.5 }}>
      new
    </TileView>
  )
  mount({ ...ROW, tiles: <Last /> }).call('move', 'left')
  expect(ref.current).toHaveTextContent('new')
  expect(ref.current).toHaveClass('own')
  expect(ref.current).toHaveStyle({ opacity: 0.5 })
  expect(ref.current.dataset).toMatchObject({ 2048: 'tile', role: 'spawned', value: '2' })
})

test('with asChild, the child is the tile, and gets the face unless it has content', () => {
  const view = mount({ ...ROW, tiles: <Layer asChild children={<i className="own" />} /> })
  expect(part('tile').matches('i.own[data-value="2"][data-row="0"]')).toBe(true)
  expect(part('tiles')).toHaveTextContent('228')
  view.update({ ...ROW, tiles: <Layer asChild children={<i>x</i>} /> })
  expect(part('tiles')).toHaveTextContent('xxx')

  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => mount({ tiles: <Layer asChild /> })).toThrow('exactly one element')
})

test("in a host's test DOM, the motion entry plays and leaves nothing behind", () => {
  const view = mount({ startGrid: NEAR_WIN, tiles: <MotionTiles />, children: <Celebration /> })
  view.call('move', 'left')
  expect(part('tile')).toHaveTextContent('2048')
  expect([part('parent'), part('celebration')]).toEqual([null, null])
  expect(part('footer')).toBeEmptyDOMElement()
})
