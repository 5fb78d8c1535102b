// The process under load: the contest at /contest, and at /bare a handler that makes one write.
import { serve } from '@hono/node-server'
import { createContest } from '@2048/server'
import { sql } from 'kysely'
import { openDatabase } from '../../packages/server/src/database'

const database = process.argv[2]!
const contest = createContest({
  id: 'load',
  database,
  rules: { size: 7 },
  basePath: '/contest',
  player: ({ headers }) => ({ id: headers.get('x-player')!, name: 'Player' }),
})

const db = openDatabase(database)
await sql`create table bare (id text primary key, code text)`.execute(db)

async function bare(request: Request): Promise<Response> {
  const { code } = (await request.json()) as { code: string }
  await sql`insert into bare values (${request.headers.get('x-player')}, ${code})
    on conflict (id) do update set code = excluded.code`.execute(db)
  return Response.json({})
}

serve(
  {
    fetch: (request) => (request.url.endsWith('/bare') ? bare(request) : contest.fetch(request)),
    hostname: '127.0.0.1',
    port: 0,
  },
  ({ port }) => process.send!(port),
)
