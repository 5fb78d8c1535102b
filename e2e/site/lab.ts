import { board } from '../../packages/core/test/boards'
import { readTiles } from '../board'
import { expect } from './site'

export const text = (page) => page.getByLabel('Type, paste or drop a board')
export const cell = (page, row, column) =>
  page.getByLabel(`Row ${row}, column ${column}`, { exact: true })
export const section = (page, name) => page.getByRole('region', { name })
export const expectBoard = (page, name, rows) =>
  expect
    .poll(() => page.getByRole('group', { name, exact: true }).evaluate(readTiles))
    .toEqual(board(rows))

export const gridOf = (page, name) =>
  page.getByRole('group', { name, exact: true }).evaluate(readTiles)

/** Drops a file on an element. Gives whether the browser was kept from opening it. */
export const dropFile = (target, contents) =>
  target.evaluate((element, contents) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([contents], 'board.txt'))
    const options = { dataTransfer, bubbles: true, cancelable: true }
    return ['dragover', 'drop'].every(
      (type) => !element.dispatchEvent(new DragEvent(type, options)),
    )
  }, contents)
