/**
 * A path of the site, under the sub-path that it was built for. Pages are linked with plain
 * anchors: each is one cached file, so it opens the same way online and off.
 */
export function pathTo(path: string): string {
  return `${process.env.NEXT_PUBLIC_BASE_PATH}${path}`
}

export function replayPath(code: string): string {
  return pathTo(`/replay/#${code}`)
}

export function playFromPath(code: string): string {
  return pathTo(`/#from=${code}`)
}

/** The replay page, with the review already running. */
export function reviewPath(code: string): string {
  return pathTo(`/replay/?review#${code}`)
}

/** Plays the deal of a replay against its score. */
export function challengePath(code: string): string {
  return pathTo(`/#challenge=${code}&replay`)
}

export function dailyPath(day: string): string {
  return pathTo(`/#daily=${day}`)
}

/** Puts a game of the library back on the board. */
export function resumePath(id: string): string {
  return pathTo(`/#resume=${id}`)
}
