import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import { onTestFinished } from 'vitest'
import { run } from '../src/run'

/** A folder that holds `files` until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), '2048-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const name in files) writeFileSync(join(folder, name), files[name])
  return folder
}

/** Runs the program on `input`, through pipes or through a stand-in for a terminal. */
export async function drive(args, { input = '', files = {}, env = {}, terminal } = {}) {
  const result = { stdout: '', stderr: '', rawModes: [] }
  const output = (name) =>
    Object.assign(new PassThrough(), terminal && { isTTY: true, ...terminal }, {
      write: (text) => Boolean((result[name] += text)),
    })
  const stdin = Object.assign(new PassThrough(), {
    isTTY: Boolean(terminal),
    setRawMode: (mode) => result.rawModes.push(mode),
  })
  if (terminal) stdin.write(input)
  else stdin.end(input)
  const host = { stdin, stdout: output('stdout'), stderr: output('stderr'), env }
  const status = await run(args ? args.split(' ') : [], { ...host, folder: folderWith(files) })
  return { ...result, status }
}
