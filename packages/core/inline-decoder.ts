import type { UserConfig } from 'tsdown'

/**
 * For a CommonJS build that holds the engine. The library that decodes files is an ES module, which
 * Jest cannot require, so its version without the East Asian encodings is built in, with its licence.
 */
export const inlineDecoder: UserConfig = {
  alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' },
  // Its version for Node needs `TextDecoder` as soon as it loads, and Jest's jsdom has none.
  inputOptions: { platform: 'neutral' },
  deps: { alwaysBundle: [/^@exodus\/bytes/], onlyBundle: ['@exodus/bytes'] },
  copy: { from: '../../node_modules/@exodus/bytes/LICENSE', rename: 'exodus-bytes.LICENSE' },
}
