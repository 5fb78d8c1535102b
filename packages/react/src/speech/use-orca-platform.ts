import { useSyncExternalStore } from 'react'

const subscribe = () => (): void => {}
// Linux and BSD desktops say "X11", under Wayland too. So does ChromeOS, which has its own reader.
const isUnixDesktop = (): boolean => /X11; (?!CrOS)/.test(navigator.userAgent)

/** Whether the screen reader, if there is one, is Orca. `false` until the page has hydrated. */
export function useOrcaPlatform(): boolean {
  return useSyncExternalStore(subscribe, isUnixDesktop, () => false)
}
