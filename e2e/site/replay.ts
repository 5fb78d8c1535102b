import { rewind, toGrid } from '@2048/core'
import { gridIn } from '../board'
import { expect } from './site'

export const expectShown = (scope, game, at) =>
  expect.poll(() => gridIn(scope)).toEqual(toGrid(rewind(game, at)))
export const scrubber = (page) => page.getByRole('slider', { name: 'Move' })
export const alert = (page) => page.getByRole('main').getByRole('alert')
