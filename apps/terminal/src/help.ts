import { listSteps } from './steps'

export const HELP = `Usage: npm run -s play -- [flags]

Plays 2048. Arrows or WASD move, U undoes, H hints, N starts again and Q quits.
With power-ups, X swaps two tiles and R removes one.

  --size N, --size RxC   cells a side, or rows by columns (4)
  --seed TEXT            the same seed deals the same game (random)
  --four-chance P        the chance that a new tile is a 4, from 0 to 1 (0.1)
  --start-tiles N        the tiles dealt at the start (2)
  --move-limit N         the game is over after N moves (none)
  --swap RULE            charges to swap two tiles: a number, or 0,256,2 to
                         start with 0 and earn one for each 256, up to 2 (none)
  --remove RULE          charges to remove a tile, likewise (none)
  --walls CELLS          cells that hold no tile, by row and column from 1:
                         "1,1 2,3" (none)
  --merge RULE           equal, or fibonacci for 1, 2, 3, 5, 8 (equal)
  --load FILE            a board, a game code, a link or a save of the original
                         game; - is standard input, and a code or a link can
                         stand for FILE
  --moves ULDR           play these moves and print the result; - reads them
                         from standard input. Power-ups take rows and columns
                         from 1: "L swap 1,1 2,3 U remove 4,4"
  --step NAME [ARGS]     apply one step to the loaded board and print it
  --steps                choose a file and steps from a menu
  -h, --help             show this

Steps:
${listSteps()}
`
