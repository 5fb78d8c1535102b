import { create, type ThemeVars } from 'storybook/theming'

export type Scheme = 'light' | 'dark'

/** Storybook's `globals`, with the toolbar's switch. */
export interface Globals {
  scheme: Scheme
}

export const systemScheme: Scheme = matchMedia('(prefers-color-scheme: dark)').matches
  ? 'dark'
  : 'light'

const brand = { brandTitle: '2048 for React', fontBase: 'system-ui, sans-serif' }

/** Storybook's own look, in the game's colours. */
export const themes: Record<Scheme, ThemeVars> = {
  light: create({
    ...brand,
    base: 'light',
    colorSecondary: '#4f3fd0',
    barSelectedColor: '#4f3fd0',
    textColor: '#1d2236',
    appBg: '#f4f5fa',
  }),
  dark: create({
    ...brand,
    base: 'dark',
    colorSecondary: '#9488f7',
    barSelectedColor: '#b3aaff',
    textColor: '#f0f2fa',
    appBg: '#171a29',
    barBg: '#171a29',
    appContentBg: '#10121d',
    appPreviewBg: '#10121d',
    inputBg: '#1c2032',
  }),
}
