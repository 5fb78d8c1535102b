import { spawnSync } from 'node:child_process'
import { closeSync, existsSync, openSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith } from '../test/drive'

function start(args, userFolder, stdout = 'pipe') {
  const tsx = createRequire(import.meta.url).resolve('tsx/cli')
  return spawnSync(process.execPath, [tsx, 'apps/terminal/src/main.ts', ...args], {
    cwd: fileURLToPath(new URL('../../..', import.meta.url)),
    env: { ...process.env, INIT_CWD: userFolder },
    stdio: ['pipe', stdout, 'pipe'],
    encoding: 'utf8',
  })
}

test('a file is found in the folder that npm was run from', () => {
  const folder = folderWith({ 'my board.txt': '0 2' })
  const result = start(['--load', 'my board.txt', '--step', 'slide-left'], folder)
  expect(result).toMatchObject({ status: 0, stdout: '2 0\n', stderr: '' })
})

test('bad input sets the exit status', () => {
  expect(start(['--size', '0'], '.')).toMatchObject({ status: 2, stdout: '' })
})

test.skipIf(!existsSync('/dev/full'))('a full disk is one line and a failing status', () => {
  const full = openSync('/dev/full', 'w')
  onTestFinished(() => closeSync(full))
  expect(start(['--moves', 'UL'], '.', full)).toMatchObject({
    status: 1,
    stderr: '2048: The output could not be written. The disk is full.\n',
  })
})
