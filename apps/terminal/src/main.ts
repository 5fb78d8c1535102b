import { run } from './run'
import { standardOutput } from './standard-output'

process.exitCode = await run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: standardOutput(),
  stderr: process.stderr,
  // npm runs a script in the project's root, and keeps the user's own folder here.
  folder: process.env.INIT_CWD ?? process.cwd(),
  env: process.env,
})
