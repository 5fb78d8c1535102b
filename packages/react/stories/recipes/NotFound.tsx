import { Board2048 } from '@2048/react'
import '@2048/react/styles.css'

const FOUR_OH_FOUR = [
  [0, 0, 0],
  [4, 0, 4],
  [0, 0, 0],
]

export function NotFound({ home = '/' }: { home?: string }) {
  return (
    <main style={{ maxWidth: 380, marginInline: 'auto' }}>
      <h1>Page not found</h1>
      <p>
        <a href={home}>Go to the home page</a>, or stay and make 128.
      </p>
      <Board2048 startGrid={FOUR_OH_FOUR} target={128} keyboard="global" />
    </main>
  )
}
