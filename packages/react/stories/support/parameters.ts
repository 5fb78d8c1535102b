import type { Parameters } from '@storybook/react-vite'

/** For a story whose play function also runs on its docs page. It must leave the focus alone. */
export const PLAYS_IN_DOCS: Parameters = { docs: { story: { autoplay: true } } }

/** A CSS file that belongs to a story's source, and is shown apart from it. */
export interface Stylesheet {
  name: string
  code: string
}

/** Shows this file, imported with `?raw`, as the story's source. */
export function sourceOf(code: string, stylesheet?: Stylesheet): Parameters {
  return {
    controls: { disable: true },
    docs: { source: { code, language: 'tsx' } },
    ...(stylesheet && { stylesheet: { ...stylesheet, disable: false } }),
  }
}
