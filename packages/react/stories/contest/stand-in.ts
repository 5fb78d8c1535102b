// Answers a contest's requests inside the page, so that the stories need no server.
import { PROTOCOL, type Entry, type NewTurns } from '@2048/core/internal'
import { Hono } from 'hono'
import { COUNTDOWN_MS, createStandIn, OWN_KEY, type Setup } from './stand-in-contest'

const SETUPS: Record<string, Setup> = {
  '/api/2048': { title: 'Office cup', rules: { moveLimit: 100 }, timeLimit: 120, tries: 3 },
  '/api/fibonacci': { rules: { merge: 'fibonacci', size: 5, walls: [{ row: 2, column: 2 }] } },
  '/api/party': { title: 'Friday party', live: true, timeLimit: 45 },
  '/api/campaign': {
    title: 'Tea week',
    tries: 3,
    fields: {
      email: { type: 'email', label: 'E-mail' },
      consent: { type: 'checkbox', label: 'I accept the terms' },
    },
    reward: 'FREE-TEA-4817',
  },
}

function routesOf(setup: Setup): Hono {
  const contest = createStandIn(setup)
  const { terms, state, find, standings, showTerms, info } = contest
  const answer = (body: object) => Response.json({ g2048: PROTOCOL, ...body })
  const overview = () => ({
    ...showTerms(),
    players: state.players.length,
    hasReward: !!setup.reward,
  })

  function join({ name, fields = {} }: Entry) {
    if (!find(OWN_KEY))
      state.players.push({ key: OWN_KEY, name: '', fields, blocked: false, tries: [] })
    return Object.assign(find(OWN_KEY)!, name && { name })
  }
  const remove = (key: string) => (state.players = state.players.filter((one) => one.key !== key))

  const routes = new Hono()
  /** A change, which is answered with how things then stand. */
  const post = <Body>(path: string, change: (body: Body, key: string) => unknown) =>
    routes.post(path, async ({ req }) => {
      change(await req.json(), req.param('key')!)
      return answer(path.startsWith('/organiser') ? overview() : info())
    })

  routes.use((_, next) => (contest.moveRivals(), next()))
  routes.get('/', () => answer(info()))
  post('/player', join)
  post('/player/leave', () => remove(OWN_KEY))
  post<Entry>('/rounds', (entry) => contest.start(join(entry)))
  routes.put('/rounds/:id', async ({ req }) =>
    answer(contest.accept(Number(req.param('id')), await req.json<NewTurns>())),
  )
  routes.get('/scores', ({ req }) => {
    const [all, limit] = [standings(), Number(req.query('limit'))]
    const me = all.find(({ key }) => key === OWN_KEY) ?? null
    return answer({ scores: all.slice(0, limit), me, next: limit < all.length ? 'more' : null })
  })
  routes.get('/live', () => {
    const all = state.heat ? standings(state.heat.number) : []
    const place = all.findIndex(({ key }) => key === OWN_KEY)
    const rival = all[place ? place - 1 : 1] ?? null
    return answer({ ...overview(), playing: all.length, rank: place + 1 || null, rival })
  })
  routes.get('/screen', () => {
    const rows = standings(state.heat?.number).map((row) =>
      row.rank > 4 ? { ...row, grid: null } : row,
    )
    const joined = state.players.map(({ key, name }) => ({ key, name })).reverse()
    return answer({ ...overview(), joined, standings: rows, overall: standings() })
  })

  routes.get('/organiser', () => answer(overview()))
  routes.get('/organiser/players', ({ req }) => {
    const search = req.query('search')?.toLowerCase() ?? ''
    const players = state.players
      .filter(({ name }) => name.toLowerCase().includes(search))
      .map(contest.entrant)
      .sort((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity))
    return answer({ players, next: null })
  })
  routes.get('/organiser/players/:key', ({ req }) => {
    const player = find(req.param('key'))!
    return answer({ player: contest.entrant(player), rounds: contest.roundsOf(player) })
  })
  routes.get('/organiser/scores.csv', () => {
    const rows = standings().map(({ rank, score }) => `${rank},${score}\n`)
    return new Response(['rank,score\n', ...rows].join(''), {
      headers: { 'content-type': 'text/csv' },
    })
  })
  post<object>('/organiser/players/:key', (change, key) => Object.assign(find(key)!, change))
  post('/organiser/players/:key/remove', (_, key) => remove(key))
  post<Partial<typeof terms>>('/organiser/terms', (change) => {
    const now = new Date().toISOString()
    if (change.opens === 'now') Object.assign(terms, { opens: now, closes: null })
    else Object.assign(terms, change, change.closes === 'now' && { closes: now })
  })
  post('/organiser/clear', () => {
    state.heat = null
    for (const player of state.players) player.tries = []
  })
  post('/organiser/round/start', () => {
    const startsAt = Date.now() + COUNTDOWN_MS
    state.heat = {
      number: (state.heat?.number ?? 0) + 1,
      startsAt,
      endsAt: startsAt + terms.timeLimit! * 1000,
    }
  })
  post('/organiser/round/end', () => {
    state.heat!.endsAt = Date.now()
    for (const round of state.players.flatMap(({ tries }) => tries)) round.endsAt = Date.now()
  })
  return routes
}

/** A story's `beforeEach`. Returns what gives the page its own `fetch` back. */
export function startStandIn(): () => void {
  const server = new Hono()
  for (const [path, setup] of Object.entries(SETUPS)) server.route(path, routesOf(setup))
  const pages = window.fetch
  window.fetch = async (address, init) =>
    String(address).startsWith('/api/')
      ? server.request(String(address), init)
      : pages(address, init)
  return () => {
    window.fetch = pages
  }
}
