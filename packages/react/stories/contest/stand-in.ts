// Answers a contest's requests inside the page, so that the stories need no server. It checks nothing.
import type { ContestInfo } from '@2048/react/contest'
import { createGame, deserialize, serialize, valueOfLevel, type Game } from '@2048/react/core'

function createServer({
  rules,
  timeLimit,
  tries,
}: Pick<ContestInfo, 'rules' | 'timeLimit' | 'tries'>) {
  let name: string | undefined
  const rivals = Array.from({ length: 14 }, (_, index) => ({
    name: `Player ${index + 1}`,
    score: 4 * (14 - index) ** 2,
    topTile: valueOfLevel(7 - Math.floor(index / 3), rules),
  }))
  const rounds: { game: Game; dealtAt: number }[] = []

  function list() {
    const [best] = rounds.map(({ game }) => game).sort((a, b) => b.score - a.score)
    const topTile = Math.max(...(best?.tiles ?? []).map(({ value }) => value))
    const own = best?.moveCount ? [{ name, score: best.score, topTile, isOwn: true }] : []
    return [...rivals, ...own]
      .sort((a, b) => b.score - a.score)
      .map((row, index) => ({ ...row, rank: index + 1 }))
  }
  const standing = () => list().find((row) => 'isOwn' in row)

  function round() {
    const last = rounds.at(-1)
    if (!last || last.game.over) return null
    const secondsLeft = timeLimit && timeLimit - (Date.now() - last.dealtAt) / 1000
    return { id: last.game.options.seed, code: serialize(last.game), secondsLeft }
  }

  return (
    method: string,
    { pathname, searchParams }: URL,
    body: Record<string, string>,
  ): unknown => {
    if (method === 'POST') {
      name ??= body.name
      if (!round()) rounds.push({ game: createGame(rules), dealtAt: Date.now() })
      return round()
    }
    if (method === 'PUT') {
      const opened = deserialize(body.code!)
      if (opened.ok) rounds.at(-1)!.game = opened.value
      const { score, over } = rounds.at(-1)!.game
      return { score, over, rank: standing()?.rank ?? null }
    }
    if (pathname.endsWith('/scores')) {
      const limit = Number(searchParams.get('limit'))
      return { scores: list().slice(0, limit), next: limit < list().length ? 'more' : null }
    }
    const { score: best = null, rank = null } = standing() ?? {}
    const triesLeft = tries && tries - rounds.length
    const me = name ? { name, triesLeft, best, rank, round: round() } : null
    return { rules, timeLimit, tries, opens: null, closes: null, me }
  }
}

const SERVERS = {
  '/api/2048': { rules: { moveLimit: 100 }, timeLimit: 120, tries: 3 },
  '/api/fibonacci': {
    rules: { merge: 'fibonacci', size: 5, walls: [{ row: 2, column: 2 }] },
    timeLimit: null,
    tries: null,
  },
} satisfies Record<string, Parameters<typeof createServer>[0]>

/** A story's `beforeEach`. Returns what gives the page its own `fetch` back. */
export function startStandIn(): () => void {
  const servers = Object.entries(SERVERS).map(([path, terms]) => ({
    path,
    answer: createServer(terms),
  }))
  const pages = window.fetch
  window.fetch = async (address, init) => {
    const url = new URL(String(address), location.href)
    const server = servers.find(({ path }) => url.pathname.startsWith(path))
    if (!server) return pages(address, init)
    return Response.json(server.answer(init!.method!, url, JSON.parse(String(init!.body ?? '{}'))))
  }
  return () => {
    window.fetch = pages
  }
}
