import { expect, test } from 'vitest'
import { inOrder, nameOfFile, namesOfText } from './words'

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
  ['2.chick.png', 'Chick'],
])('the file %s names its tile "%s"', (file, name) => {
  expect(nameOfFile(file)).toBe(name)
})

test.each([
  ['\ufeff1. Egg\r\n\r\n- 🐣\tChick \r• Hen\n-5\n3.14\n', ['Egg', '🐣 Chick', 'Hen', '-5', '3.14']],
  ['·  Egg\n·  Chick', ['Egg', 'Chick']],
  ['\uf0b7\tEgg\no\tChick\n– Hen\n- [x] Farm\n•Barn', ['Egg', 'Chick', 'Hen', 'Farm', 'Barn']],
  ['1.Egg', ['Egg']],
  ['1.Egg\n2)Chick\n(3) Hen\n4\tFarm', ['Egg', 'Chick', 'Hen', 'Farm']],
  ['1. FC Köln', ['1. FC Köln']],
  ['1.FC Köln', ['1.FC Köln']],
  ['Bayern\n1. FC Köln', ['Bayern', '1. FC Köln']],
  ['1. FC Köln\n1. FC Nürnberg', ['1. FC Köln', '1. FC Nürnberg']],
  ['1. Bayern\n2. 1. FC Köln', ['Bayern', '1. FC Köln']],
  ['Egg, Chick, Hen', ['Egg', 'Chick', 'Hen']],
  ['1. Egg, 2. Chick, 3. Hen,\n', ['Egg', 'Chick', 'Hen']],
  ['Egg\tChick\tHen', ['Egg', 'Chick', 'Hen']],
  ['Doe, J.; Roe, K.; Poe, E.', ['Doe, J.', 'Roe, K.', 'Poe, E.']],
  ['卵、ひよこ、鶏', ['卵', 'ひよこ', '鶏']],
  ['🥚🐣 👩🏽‍🚀🇫🇷', ['🥚', '🐣', '👩🏽‍🚀', '🇫🇷']],
  ['Washington, D.C.', ['Washington, D.C.']],
  ['1,000,000', ['1,000,000']],
  ['Red, white, blue\nGreen', ['Red, white, blue', 'Green']],
  ['•\n*\n10 Downing Street', ['•', '*', '10 Downing Street']],
])('the text %j names its tiles', (text, names) => {
  expect(namesOfText(text)).toEqual(names)
})

test.each([
  ['1 egg, 10 hen, 2 chick', '1 egg, 2 chick, 10 hen'],
  ['tile10, notes, Tile2', 'Tile2, notes, tile10'],
  ['egg, chick, hen', 'egg, chick, hen'],
  ['IMG_2034, IMG_2031', 'IMG_2034, IMG_2031'],
])('the files %s are added as %s', (picked, added) => {
  const files = inOrder(picked.split(', ').map((name) => ({ name })))
  expect(files.map(({ name }) => name).join(', ')).toBe(added)
})
