// A process under load: a contest at /contest, a live one at /live, and at /bare a handler that makes one write.
import { serve } from '@hono/node-server'
import { createContest } from '@2048/server'
import { sql } from 'kysely'
import { openDatabase } from '../../packages/server/src/database/open'

const [database, id] = process.argv.slice(2) as [string, string]
const contest = createContest({
  id: `long-${id}`,
  database,
  rules: { size: 7 },
  basePath: '/contest',
  player: ({ headers }) => ({ id: headers.get('x-player')!, name: 'Player' }),
})
const live = createContest({
  id: `live-${id}`,
  database,
  rules: { size: 5 },
  basePath: '/live',
  live: true,
  timeLimit: 15,
  organiser: () => true,
})

const { db } = openDatabase(database)
await sql`create table if not exists bare (id text primary key, turns text)`.execute(db)

async function bare(request: Request): Promise<Response> {
  const { from, turns } = (await request.json()) as { from: number; turns: string }
  await sql`insert into bare values (${request.headers.get('x-player')}, ${`${from} ${turns}`})
    on conflict (id) do update set turns = excluded.turns`.execute(db)
  return Response.json({})
}

function route(request: Request): Promise<Response> {
  if (request.url.endsWith('/bare')) return bare(request)
  return (request.url.includes('/contest/') ? contest : live).fetch(request)
}

serve({ fetch: route, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send!(port))
