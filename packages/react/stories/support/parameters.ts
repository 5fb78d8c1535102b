import type { Parameters } from '@storybook/react-vite'

/** For a story whose play function also runs on its docs page. It must leave the focus alone. */
export const PLAYS_IN_DOCS: Parameters = { docs: { story: { autoplay: true } } }

/** For a story with a whole game among its args, which would print as a page of JSON. */
export const STORY_AS_SOURCE: Parameters = { docs: { source: { type: 'code' } } }

/** Shows these files, imported with `?raw`, as the story's source. */
export function sourceOf(...files: string[]): Parameters {
  return {
    controls: { disable: true },
    docs: { source: { code: files.join('\n'), language: 'tsx' } },
  }
}
