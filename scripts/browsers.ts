import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

function find(setting: string, names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env[setting] || candidates.find((path) => existsSync(path))
}

const WHOLE = ['chromium', 'chromium-browser', 'google-chrome']

/** Playwright's launch options: `CHROMIUM_PATH`, else a Chromium on PATH, else its own download. */
export const wholeChromium: { executablePath?: string } = {
  executablePath: find('CHROMIUM_PATH', WHOLE),
}

/** The same for tests, which prefer the headless shell: it builds no browser window for each one. */
export const chromiumOptions: { executablePath?: string } = {
  executablePath: find('CHROMIUM_PATH', ['chromium-headless-shell', ...WHOLE]),
}

/** `FIREFOX_PATH`, else a Firefox on PATH. */
export function firefoxPath(): string {
  const path = find('FIREFOX_PATH', ['firefox-esr', 'firefox'])
  if (path) return path
  throw new Error('Firefox was not found. Put it on PATH, or set FIREFOX_PATH.')
}
