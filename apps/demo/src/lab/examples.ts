/** Boards that each show one thing about a move. */
export const EXAMPLES: Record<string, string> = {
  'Many merges': '2 0 2  4\n0 4 4  8\n2 0 0  8\n0 4 0 16',
  'Merging once': '8 8 16 0\n2 2  2 2\n2 2  2 0\n4 0  0 4',
  'A rectangle': '2 2 0 4 4\n0 8 0 8 2\n2 0 0 4 2',
  'Nearly won': '   0    0  2 4\n   0    2  8 2\n   4   16 32 8\n1024 1024 64 4',
  'No move left': '2 4 2\n4 2 4\n2 4 2',
}
