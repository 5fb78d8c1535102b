import { expect, test } from 'vitest'
import { drive } from '../test/drive'

const files = { board: '0 2 2\n4 0 4\n', other: '8 0' }

test.each([
  ['empty-cells', '**  2 2\n 4 ** 4'],
  ['add-tile 1 8', '0 2 2\n4 8 4'],
  ['slide-left', '2 2 0\n4 4 0'],
  ['slideLeft', '2 2 0\n4 4 0'],
  ['merge-left', '0 4 0\n4 0 4'],
  ['combine-left', '4 0 0\n8 0 0'],
  ['transpose', '0 4\n2 0\n2 4'],
  ['flip-rows', '2 2 0\n4 0 4'],
  ['rotate-right', '4 0\n0 2\n4 2'],
  ['rotate-left', '2 4\n2 0\n0 4'],
  ['move right', '0 0 4\n0 0 8\n# 12 points'],
  ['moveGrid U', '4 2 2\n0 0 4\n# 0 points'],
])('--step %s', async (step, board) => {
  const { status, stdout } = await drive(`--load board --step ${step}`, { files })
  expect([status, stdout]).toEqual([0, `${board}\n`])
})

test('add-random-tile follows --seed and --four-chance', async () => {
  const add = async (seed) =>
    (await drive(`--load board --step add-random-tile --four-chance 1 --seed ${seed}`, { files }))
      .stdout
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8]
  const boards = await Promise.all(seeds.map(add))
  expect(new Set(boards)).toEqual(new Set(['4 2 2\n4 0 4\n', '0 2 2\n4 4 4\n']))
  expect(await Promise.all(seeds.map(add))).toEqual(boards)
})

test('the menu applies each step to the result of the last', async () => {
  const input = 'board\n4\n\nmerge-left\nu\n11\nright\nf\n"other"\nflip-rows\nq\ntranspose\n'
  const { status, stdout } = await drive('--steps', { files, input })
  const boards = stdout
    .trim()
    .split(/\n{2,}/)
    .filter((block) => !block.includes('quit'))
  expect([status, boards]).toEqual([
    0,
    [
      '0 2 2\n4 0 4',
      '2 2 0\n4 4 0',
      '4 0 0\n8 0 0',
      '2 2 0\n4 4 0',
      '0 0 4\n0 0 8\n# 12 points',
      '8 0',
      '0 8',
    ],
  ])
})

test('a mistake in the menu stops a script, and lets a person try again', async () => {
  const session = { files, input: 'spin\nflip-rows\nq\n' }
  const script = await drive('--steps --load other', session)
  const person = await drive('--steps --load other', { ...session, terminal: {} })
  expect([script.status, script.stdout.includes('0 8')]).toEqual([2, false])
  expect([person.status, person.stdout.includes('0 8')]).toEqual([0, true])
  expect(person.stderr).toContain('"spin" is not a step')
})
