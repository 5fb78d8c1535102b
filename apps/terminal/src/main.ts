import { run } from './run'

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit(0)
})

process.exitCode = await run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  // npm runs a script in the project's root, and keeps the user's own folder here.
  folder: process.env.INIT_CWD ?? process.cwd(),
  env: process.env,
})
