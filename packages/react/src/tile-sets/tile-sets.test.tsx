import { Board2048, PowerUps, TileLadder } from '@2048/react'
import { createGame } from '@2048/react/core'
import * as locales from '@2048/react/locales'
import * as builtIn from '@2048/react/tile-sets'
import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { describe, expect, test, vi } from 'vitest'
import { board } from '../../../core/test/boards'
import { mount, PAIR, part, spoken } from '../../test/mount'

const FARM = [
  { name: 'Egg', text: '🥚' },
  { name: 'Chick', image: '/chick.png', text: '🐤' },
  { name: 'Hen', background: '#123' },
]
const ROW = board('2 4 8 16 / 0 0 0 0')

const parts = (name) => [...document.querySelectorAll(`[data-2048="${name}"]`)]
const shownBy = (element) =>
  element.querySelector('img')?.getAttribute('src') ?? element.textContent
const shown = (name) => parts(name).map(shownBy)
const cells = () => screen.getAllByRole('cell').map(({ textContent }) => textContent)

/** The pictures that the game loads ahead, which are in no page. */
function watchLoads() {
  const made = vi.spyOn(document, 'createElement')
  return () =>
    made.mock.results.map(({ value }) => value).filter((made) => made.src && !made.parentNode)
}

describe('a tile', () => {
  test('shows its image, else its text, else its name, and past the end its number', () => {
    mount({ tileSet: FARM, startGrid: ROW })
    expect(shown('tile')).toEqual(['🥚', '/chick.png', 'Hen', '16'])
    expect(cells().slice(0, 4)).toEqual(['Egg', 'Chick', 'Hen', '16'])
  })

  test("goes by its level under the game's own rule, which may change", () => {
    const game = createGame({ merge: 'fibonacci', startGrid: board('1 2 3 5 / 0 0 0 0') })
    const view = mount({ tileSet: FARM, game })
    expect(shown('tile')).toEqual(['🥚', '/chick.png', 'Hen', '5'])
    view.update({ tileSet: FARM, game: createGame({ startGrid: ROW }) })
    expect(shown('tile')).toEqual(['🥚', '/chick.png', 'Hen', '16'])
  })

  test("yields to renderTile and labels.tile, and not to a locale's tile", () => {
    const locale = { ...locales.de, labels: { tile: (value) => `Stein ${value}` } }
    const view = mount({ tileSet: FARM, startGrid: ROW, locale })
    expect(cells().slice(2, 4)).toEqual(['Hen', 'Stein 16'])
    const own = { renderTile: ({ value }) => -value, labels: { tile: (value) => `#${value}` } }
    view.update({ tileSet: FARM, startGrid: ROW, locale, ...own })
    expect(shown('tile')).toEqual(['-2', '-4', '-8', '-16'])
    expect(cells().slice(2, 4)).toEqual(['#8', '#16'])
  })

  test('shows its name while its picture is late, or if it fails', () => {
    vi.useFakeTimers()
    const loads = watchLoads()
    mount({ tileSet: FARM, startGrid: PAIR })
    const [picture] = loads()
    act(() => vi.advanceTimersByTime(1000))
    expect(shown('tile')).toEqual(['Chick', 'Chick'])
    fireEvent.load(picture)
    expect(shown('tile')).toEqual(['/chick.png', '/chick.png'])
    fireEvent.error(picture)
    expect(shown('tile')).toEqual(['Chick', 'Chick'])
    vi.useRealTimers()
  })
})

test('a picture is loaded before it is needed, and once for a set that is built in each render', () => {
  const loads = watchLoads()
  const props = () => ({ tileSet: structuredClone(FARM), startGrid: [[2, 0]] })
  mount(props()).update(props())
  expect(loads().map((picture) => picture.getAttribute('src'))).toEqual(['/chick.png'])
})

test('a change of set keeps the game and its slot', () => {
  const props = { seed: 1, storageKey: 'farm' }
  const view = mount(props)
  view.play(3)
  const { game } = view
  view.update({ ...props, tileSet: FARM })
  expect(view.game).toBe(game)
  view.unmount()
  expect(mount({ ...props, tileSet: builtIn.fruit }).game.tiles).toEqual(game.tiles)
})

test('names are used by speech, the picker and the end card', async () => {
  const children = <PowerUps />
  const view = mount({
    tileSet: FARM,
    startGrid: PAIR,
    target: 8,
    powerUps: { remove: 1 },
    children,
  })
  await view.user.click(part('remove'))
  expect(screen.getByLabelText('Chick at row 1, column 2.')).toBeInTheDocument()
  await view.user.click(part('cancel'))
  view.call('move', 'left')
  await waitFor(() => expect(spoken()).toMatch(/Merged Hen\. New (Egg|Chick) at/))
  expect(part('card')).toHaveTextContent('Top tile: Hen')
  view.update({ startGrid: PAIR, target: 8, powerUps: { remove: 1 } })
  expect(part('card')).not.toHaveTextContent('Top tile')
})

test('a card that offers a rescue does not sum the game up by its top tile', () => {
  mount({ tileSet: FARM, startGrid: [[2, 4]], powerUps: { remove: 1 } })
  expect(part('card')).toHaveTextContent('Not over yet!No tile can move.Remove')
})

test.each(Object.entries(locales))('%s speaks the names', (_, locale) => {
  mount({ tileSet: FARM, startGrid: PAIR, target: 8, locale }).call('move', 'left')
  expect(spoken()).toMatch(/Hen.*(Egg|Chick)/)
  expect(part('card')).toHaveTextContent('Hen')
})

test('a face takes its name in the language of the locale, or in that without its region', () => {
  const tileSet = [
    { name: 'Egg', names: { fr: 'Œuf' } },
    { name: 'Chick', names: { fr: 'Poussin', 'fr-CA': 'Poulet' } },
    { name: 'Hen', names: { de: 'Huhn' } },
  ]
  mount({ tileSet, startGrid: ROW, locale: { ...locales.fr, lang: 'fr-CA' } })
  expect(shown('tile')).toEqual(['Œuf', 'Poulet', 'Hen', '16'])
})

test('a built-in set is spoken in the language of the page', () => {
  mount({ tileSet: builtIn.fruit, startGrid: [[0, 2, 4]], locale: locales.fr })
  expect(cells()).toEqual(['vide', 'Myrtille', 'Cerise'])
})

test.each(['animals', 'fruit', 'vehicles', 'elements'])('%s has names in every language', (set) => {
  for (const lang of Object.keys(locales)) {
    const names = builtIn[set].map((face) => face.names[lang])
    expect(new Set(names.filter(Boolean)).size, lang).toBe(builtIn[set].length)
  }
})

test("a server's HTML has the faces and no style, which comes with hydration", () => {
  const Host = () => (
    <Board2048 tileSet={FARM} seed={1} startGrid={ROW}>
      <TileLadder />
    </Board2048>
  )
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(<Host />)
  expect(shown('tile')).toEqual(['🥚', '/chick.png', 'Hen', '16'])
  expect(container.querySelector('[style]')).toBeNull()
  const errors = vi.spyOn(console, 'error')
  mount({}, { Host, container, hydrate: true, onRecoverableError: errors })
  expect(parts('tile')[2].getAttribute('style')).toContain('#123')
  expect(errors).not.toHaveBeenCalled()
})

describe('a bad set', () => {
  const withFace = (face) => [{ name: 'Egg' }, { name: 'Hen', ...face }]
  const render = (tileSet) => () => renderToString(<Board2048 tileSet={tileSet} />)

  test.each([
    ['animals', 'tileSet must be an array, but is "animals".'],
    [['Egg'], 'tileSet[0].name must be text'],
    [[null], 'tileSet[0].name must be text'],
    [withFace({ name: ' ' }), 'tileSet[1].name must be text, but is " ".'],
    [
      withFace({ image: { src: 'a.png' } }),
      'tileSet[1].image must be text, but is {"src":"a.png"}.',
    ],
    [withFace({ text: 4 }), 'tileSet[1].text must be text, but is 4.'],
    [withFace({ img: 'a.png' }), 'image, text, background or color, but is "img".'],
    [withFace({ names: 'Poule' }), 'tileSet[1].names must be text for each language'],
    [withFace({ names: { fr: 4 } }), 'tileSet[1].names must be text for each language'],
    [withFace({ color: 'red; top: 0' }), 'tileSet[1].color must be a colour'],
    ...[
      'url(a.png)',
      'red URL(a.png)',
      'var(--a, url(a.png))',
      'var(--a, u\\72l(a.png))',
      'var(--a, image-set("a.png" 1x))',
      'linear-gradient(red, blue)',
    ].map((background) => [withFace({ background }), 'tileSet[1].background must be a colour']),
  ])('%j is refused', (tileSet, message) => {
    const fault = { code: 'invalid-option', message: expect.stringContaining(message) }
    expect(render(tileSet)).toThrow(expect.objectContaining(fault))
  })

  test.each([
    '#FA0',
    'teal',
    'rgb(1 2 3 / 50%)',
    'oklch(0.7 0.1 -20)',
    'light-dark(#fff, var(--a))',
  ])('is not one with the colour %s', (background) =>
    expect(render(withFace({ background }))).not.toThrow(),
  )

  test('is not one with blanks from a form or a database', () => {
    mount({ tileSet: [{ name: 'Egg', image: '', text: null, color: '' }], startGrid: [[2, 0]] })
    expect(shown('tile')).toEqual(['Egg'])
    expect(render(null)).not.toThrow()
  })
})

describe('the ladder', () => {
  const sums = () => parts('swatch').map((swatch) => swatch.getAttribute('aria-label'))
  const marked = () => screen.getByRole('listitem', { current: true }).dataset.level

  test('shows what merges into what up to the target, and marks the top tile', () => {
    const view = mount({ tileSet: FARM, target: 16, startGrid: PAIR, children: <TileLadder /> })
    expect(shown('swatch')).toEqual(['🥚', '/chick.png', 'Hen', '16'])
    expect(sums()).toEqual(['Egg', 'Egg + Egg = Chick', 'Chick + Chick = Hen', 'Hen + Hen = 16'])
    expect(marked()).toBe('2')
    view.call('move', 'left')
    expect(marked()).toBe('3')
  })

  test('follows the rule, with numbers too', () => {
    mount({ game: createGame({ merge: 'fibonacci', target: 8 }), children: <TileLadder /> })
    expect(sums()).toEqual(['1', '1 + 1 = 2', '1 + 2 = 3', '2 + 3 = 5', '3 + 5 = 8'])
  })

  test('with reveal, holds nothing of a higher face', () => {
    const children = <TileLadder reveal />
    const view = mount({ tileSet: FARM, startGrid: [[2, 2, 0]], fourChance: 0, children })
    expect(parts('rung')).toHaveLength(11)
    expect(part('ladder').outerHTML).not.toMatch(/chick|🐤|Hen|#123/iu)
    view.call('move', 'left')
    expect(shown('swatch').slice(0, 3)).toEqual(['🥚', '/chick.png', '?'])
    view.call('restart')
    expect(shown('swatch').slice(0, 3)).toEqual(['🥚', '?', '?'])
  })
})

test.each(Object.entries(builtIn))('%s reaches 2048, with no face twice', (_, tileSet) => {
  mount({ tileSet, children: <TileLadder /> })
  expect(new Set(shown('swatch').filter(isNaN)).size).toBe(11)
  expect(new Set(tileSet.map(({ name }) => name)).size).toBe(tileSet.length)
})
