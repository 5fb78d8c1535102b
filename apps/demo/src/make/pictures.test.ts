import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkPicture } from './pictures'

const { faces } = JSON.parse(readFileSync('apps/demo/test/made-v1.json', 'utf8')).record.game
const [jpeg, png] = [1, 2].map((index) => Buffer.from(faces[index].image.split(',')[1], 'base64'))
const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')
const webp = Buffer.from(
  'UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoBAAEAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA=',
  'base64',
)
const thumbnail = Buffer.from('ffe10006ffd8ffd9', 'hex')
const photo = Buffer.concat([jpeg.subarray(0, 2), thumbnail, jpeg.subarray(2)])
const check = (...parts) => checkPicture(new File(parts, 'picture'))

test.each([
  ['JPEG', jpeg],
  ['JPEG with a thumbnail', photo],
  ['PNG', png],
  ['GIF', gif],
  ['WebP', webp],
])('a %s is refused when it is cut short, and not when data follows it', async (_, bytes) => {
  await expect(check(bytes.subarray(0, -8))).rejects.toThrow('cut short')
  await expect(check(bytes, 'the video of a motion photo')).resolves.toBeUndefined()
})

test('a picture of too many pixels or bytes is refused before it is decoded', async () => {
  const huge = Buffer.from(png)
  for (const offset of [16, 20]) huge.writeUInt32BE(20_000, offset)
  await expect(check(huge)).rejects.toThrow('20,000 × 20,000 pixels, and 65 million is the most')
  await expect(checkPicture({ size: 50_000_001 })).rejects.toThrow('over 50 MB')
})
