import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

/** Starts the Orca screen reader on a desktop. What it says is read from its debug log. */
export async function startOrca({ home, env, start }) {
  // With no sound card Orca would wait for ever on its first sentence.
  const settings = join(home, '.config/speech-dispatcher')
  mkdirSync(settings, { recursive: true })
  writeFileSync(join(settings, 'speechd.conf'), 'AudioOutputMethod "libao"\n')
  writeFileSync(join(home, '.libao'), 'default_driver=null\n')
  await start('speech-dispatcher', '--run-single', '--timeout', '0')
  Object.assign(env, { ACCESSIBILITY_ENABLED: '1', GNOME_ACCESSIBILITY: '1' })
  await start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately')
  const ask = ['--print-reply', '--dest=org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress']
  await expect(() => execFileSync('dbus-send', ask, { env, stdio: 'pipe' })).toPass()

  // `script` lends it a terminal, where the log is written line by line.
  const orca = await start('script', '-qfc', 'exec orca --debug-file /dev/tty', '/dev/null')
  let log = ''
  orca.stdout.on('data', (text) => (log += text))
  const speech = () =>
    [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{)/g)].map(([, text]) => text).join(' ')
  const says = (words) => expect.poll(speech, { timeout: 40_000 }).toMatch(words)
  const quit = once(orca, 'exit').then(() => {
    throw new Error(`Orca did not start: ${log.slice(-300)}`)
  })
  await Promise.race([says('Screen reader on'), quit])

  const give = (...input) => execFileSync('xdotool', input, { env })

  return {
    says,
    /** Clicks a button, and waits until Orca has followed, which it does in silence. */
    async click([x, y], name) {
      give('mousemove', `${x}`, `${y}`, 'click', '1')
      const focus = new RegExp(`Changing locusOfFocus from .* to \\[[\\w ]*button \\| ${name}\\]`)
      await expect.poll(() => focus.test(log), { timeout: 40_000 }).toBe(true)
    },
    /** Presses a real key, and waits for `words`. Returns all that was said since the key. */
    async press(key, words) {
      log = ''
      give('key', key)
      await says(words)
      return speech()
    },
  }
}
