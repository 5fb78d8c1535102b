import { Board2048, PowerUps, useGame2048, useTiles } from '@2048/react'
import '@2048/react/styles.css'
import { useEffect, useRef } from 'react'

function CanvasTiles() {
  const tiles = useTiles()
  const columns = useGame2048((state) => state.game.columns)
  const ref = useRef<HTMLCanvasElement>(null)

  useEffect(() => {
    const canvas = ref.current!
    const pen = canvas.getContext('2d')!
    // The layer around the canvas knows the gap, and a slide's time: 0s under reduced motion.
    const layer = getComputedStyle(canvas.parentElement!)
    const length = parseFloat(layer.transitionDuration) * 1000
    const end = performance.now() + length
    let frame = 0

    function draw() {
      cancelAnimationFrame(frame)
      canvas.width = canvas.clientWidth * devicePixelRatio
      canvas.height = canvas.clientHeight * devicePixelRatio
      const gap = parseFloat(layer.columnGap) * devicePixelRatio
      const pitch = (canvas.width - gap) / columns
      const left = length && Math.max(0, (end - performance.now()) / length) ** 2
      pen.textAlign = 'center'
      pen.textBaseline = 'middle'
      pen.font = `bold ${pitch / 3.5}px system-ui`
      // New tiles wait for the slide, and those that have left the game go when it ends.
      const hidden = left ? ['merged', 'spawned'] : ['parent', 'removed']
      for (const { value, level, row, column, from = { row, column }, role } of tiles) {
        if (role && hidden.includes(role)) continue
        const x = gap / 2 + pitch * (column + (from.column - column) * left + 0.5)
        const y = gap / 2 + pitch * (row + (from.row - row) * left + 0.5)
        pen.fillStyle = `oklch(0.82 0.13 ${level * 40})`
        pen.beginPath()
        pen.arc(x, y, Math.max(0, pitch - gap) / 2, 0, 2 * Math.PI)
        pen.fill()
        pen.fillStyle = '#1d2236'
        pen.fillText(String(value), x, y, pitch * 0.75)
      }
      if (left) frame = requestAnimationFrame(draw)
    }

    // It reports the first size too, which starts the drawing.
    const sizes = new ResizeObserver(draw)
    sizes.observe(canvas)
    return () => {
      sizes.disconnect()
      cancelAnimationFrame(frame)
    }
  }, [tiles, columns])

  return <canvas ref={ref} />
}

export function CanvasBoard() {
  return (
    <Board2048
      seed="canvas"
      startTiles={8}
      powerUps={{ swap: 2, remove: 2 }}
      tiles={<CanvasTiles />}
    >
      <PowerUps />
    </Board2048>
  )
}
