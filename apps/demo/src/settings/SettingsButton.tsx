import { useEffect, type ReactElement } from 'react'
import { Icon } from '../site/Icon'
import { closeMenu, showMenu, useMenus } from '../site/menus'
import { onceLoaded, useChunk } from '../site/use-chunk'
import { APPEARANCE } from './early'
import { settings } from './settings'

function apply(): void {
  const chosen = settings.get()
  for (const name of APPEARANCE) document.documentElement.dataset[name] = chosen[name]
  const { backgroundColor } = getComputedStyle(document.body)
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
    meta.content = backgroundColor
  }
}

/** Keeps the page, and the browser's bars around it, in the colours of the settings. */
function useAppearance(): void {
  const { theme, palette, speed } = settings.use()
  useEffect(() => {
    apply()
    const dark = matchMedia('(prefers-color-scheme: dark)')
    dark.addEventListener('change', apply)
    return () => dark.removeEventListener('change', apply)
  }, [theme, palette, speed])
}

const loadDialog = () => import('./SettingsDialog')

export function SettingsButton({ className }: { className?: string }): ReactElement {
  const open = useMenus().open === 'settings'
  const chunk = useChunk(loadDialog, open)
  useAppearance()

  return (
    <>
      <button
        className={className}
        aria-label="Settings"
        title="Settings"
        aria-haspopup="dialog"
        onClick={() => onceLoaded(loadDialog(), () => showMenu('settings'))}
      >
        <Icon name="settings" />
      </button>
      {open && chunk && <chunk.SettingsDialog onClose={closeMenu} />}
    </>
  )
}
