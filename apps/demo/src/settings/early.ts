export const SETTINGS_KEY = 'site:settings:1'

/** The settings that CSS reads, as data attributes of the root element. */
export const APPEARANCE = ['theme', 'palette', 'speed'] as const

/** A script for the head, so that the first paint is already in the visitor's colours. */
export const EARLY_APPEARANCE = `try {
  const settings = JSON.parse(localStorage.getItem('${SETTINGS_KEY}'))
  for (const name of ${JSON.stringify(APPEARANCE)}) document.documentElement.dataset[name] = settings[name]
} catch {}`
