// Makes the README's moving picture: the last moves of a game that the solver wins.
import { createGame, getMoves, move, rewind, toGrid, type Direction, type Game } from '@2048/core'
import { analyze } from '@2048/core/solver'
import type { GameApi } from '@2048/react'
import { chromium, type Locator } from '@playwright/test'
import sharp from 'sharp'
import { chromiumOptions } from '../browsers'
import { inRoot } from '../root'

const PICTURE = 'docs/play.gif'
const SEED = 'readme'
const MOVES_SHOWN = 14
const FRAME_MS = 30
const REST_MS = 260
const WIN_MS = 2500

type BoardElement = HTMLElement & { api: GameApi; props: { defaultGame: Game } }

interface Frame {
  image: Buffer
  /** How long it shows, in milliseconds. */
  delay: number
}

function playToWin(): Game {
  let game = createGame({ seed: SEED })
  while (!game.won) game = move(game, analyze(toGrid(game), { effort: 'fast' }).best!)
  return game
}

/** Plays a move, and steps through its animations, so that a slow machine makes the same frames. */
async function film(board: Locator, direction: Direction): Promise<Frame[]> {
  const animations = await board.evaluateHandle(async (element: BoardElement, way) => {
    element.api.move(way)
    await new Promise(requestAnimationFrame)
    const started = element.shadowRoot!.getAnimations()
    for (const animation of started) animation.pause()
    return started
  }, direction)
  const duration = await animations.evaluate((all) =>
    Math.max(...all.map(({ effect }) => Number(effect!.getComputedTiming().endTime))),
  )

  const frames: Frame[] = []
  for (let time = FRAME_MS; time < duration; time += FRAME_MS) {
    await animations.evaluate((all, now) => {
      for (const animation of all) animation.currentTime = now
    }, time)
    frames.push({ image: await board.screenshot(), delay: FRAME_MS })
  }
  await animations.evaluate((all) => all.forEach((animation) => animation.finish()))
  return [...frames, { image: await board.screenshot(), delay: REST_MS }]
}

const won = playToWin()
const browser = await chromium.launch(chromiumOptions)
const page = await browser.newPage()
await page.setContent('<board-2048 style="width: 360px; padding: 20px"></board-2048>')
const board = page.locator('board-2048')
const start = rewind(won, won.moveCount - MOVES_SHOWN)
await board.evaluate((element: BoardElement, json) => {
  element.props = { defaultGame: JSON.parse(json) as Game }
}, JSON.stringify(start))
await page.addScriptTag({ path: inRoot('packages/element/dist/board-2048.js') })

const frames: Frame[] = [{ image: await board.screenshot(), delay: REST_MS }]
for (const direction of getMoves(won).slice(-MOVES_SHOWN)) {
  frames.push(...(await film(board, direction)))
}
frames.at(-1)!.delay = WIN_MS
await browser.close()

const images = frames.map(({ image }) => image)
const { size } = await sharp(images, { join: { animated: true } })
  .gif({ delay: frames.map(({ delay }) => delay), dither: 0 })
  .toFile(inRoot(PICTURE))
console.log(`${PICTURE} has ${frames.length} frames, in ${Math.round(size / 1000)} kB.`)
