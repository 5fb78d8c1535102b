import type { Metadata } from 'next'

export { Solve as default } from '../../solve/Solve'

export const metadata: Metadata = {
  title: 'Best move',
  description: 'Enter a 2048 board, see the best move and why, and say where the new tile fell.',
}
