import { stored, type Stored } from '../site/stored'

/** The library's id for the side game on the board. One deal can start any number of them. */
export const positionId: Stored<string | undefined> = stored('site:position:1', (json) =>
  typeof json === 'string' ? json : undefined,
)
