import { listSteps } from './steps'

export const HELP = `Usage: npm run -s play -- [flags]

Plays 2048. Arrows or WASD move, U undoes, H hints, N starts again and Q quits.

  --size N, --size RxC   cells a side, or rows by columns (4)
  --seed TEXT            the same seed deals the same game (random)
  --four-chance P        the chance that a new tile is a 4, from 0 to 1 (0.1)
  --start-tiles N        the tiles dealt at the start (2)
  --load FILE            a board, a game code or a save of the original game;
                         - is standard input, and a code can stand for FILE
  --moves ULDR           play these moves and print the result; - reads them
                         from standard input
  --step NAME [ARGS]     apply one step to the loaded board and print it
  --steps                choose a file and steps from a menu
  -h, --help             show this

Steps:
${listSteps()}
`
