// A server process for the tests to kill. Its arguments are a port and the options as JSON.
import { serve } from '@hono/node-server'
// It is loaded now, since nobody but root may be able to read it.
import 'libsql'
import { createContest } from '../src'

const [port, json] = process.argv.slice(2)
const { unprivileged, clockAhead = 0, ...options } = JSON.parse(json)
const trueTime = Date.now
Date.now = () => trueTime() + clockAhead
if (unprivileged && process.getuid?.() === 0) process.setuid('nobody')

const contest = createContest({
  ...options,
  player: ({ headers }) => ({ id: headers.get('x-user'), name: headers.get('x-user') }),
  organiser: ({ headers }) => headers.get('x-user') === 'boss',
})
serve({ fetch: contest.fetch, hostname: '127.0.0.1', port: Number(port) }, () =>
  console.log('ready'),
)
