import { expect, test } from 'vitest'
import { facesOfText, nameOfFile } from './faces'

test.each([
  ['03_grandma-rose.JPG', 'Grandma rose'],
  ['zoe\u0308.png', 'Zoë'],
  ['Imogen.jpeg', 'Imogen'],
  ['Photographer.webp', 'Photographer'],
  ['IMG_2034.jpg', ''],
  ['PXL_20300102_101500.jpg', ''],
  ['Screenshot 2030-01-02 at 10.15.00.png', ''],
  ['02_IMG_2031.jpg', ''],
  ['image.png', ''],
  ['7.png', ''],
])('the file %s names its tile "%s"', (file, name) => {
  expect(nameOfFile(file)).toBe(name)
})

test('a pasted list gives a face for each line that holds something', () => {
  const faces = facesOfText('\ufeff1. Egg\r\n\r\n- 🐣\tChick \r• Hen\n-5\n3.14\n')
  expect(faces.map(({ name }) => name)).toEqual(['Egg', '🐣 Chick', 'Hen', '-5', '3.14'])
})
