// npm cannot install a folder of a git repository, so the root package stands in for @2048/react
// and is built here. npm also runs this on every install in a checkout, which needs no build.
import { spawnSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { sep } from 'node:path'

const { INIT_CWD = '.', npm_command: command } = process.env
const startedInCheckout = (realpathSync(INIT_CWD) + sep).startsWith(realpathSync('.') + sep)

if (!startedInCheckout || command === 'pack') {
  const { status } = spawnSync('npm run build -w packages/react', { shell: true, stdio: 'inherit' })
  process.exit(status ?? 1)
}
