// A server process for the tests to kill. Its arguments are a port and the options as JSON.
import { serve } from '@hono/node-server'
import { createContest } from '../src'

const [port, options] = process.argv.slice(2)
const contest = createContest({
  ...JSON.parse(options),
  player: ({ headers }) => ({ id: headers.get('x-user'), name: headers.get('x-user') }),
})
serve({ fetch: contest.fetch, hostname: '127.0.0.1', port: Number(port) }, () =>
  console.log('ready'),
)
