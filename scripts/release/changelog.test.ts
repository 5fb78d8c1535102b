import { expect, test } from 'vitest'
import { withVersion } from './changelog'

const BEFORE = '# Changelog\n\nA line.\n\n## 0.2.0\n\n- Old.\n'

test('a version goes on top, with its upgrade steps first', () => {
  const changes = [
    { summary: 'A `$&` is\nkept.\n\nUpgrade: Rename it.\n' },
    { summary: 'Another change.' },
  ]
  expect(withVersion(BEFORE, '0.3.0', changes)).toBe(
    '# Changelog\n\nA line.\n\n## 0.3.0\n\n### Upgrade steps\n\n- Rename it.\n\n' +
      '### Changes\n\n- A `$&` is\n  kept.\n- Another change.\n\n## 0.2.0\n\n- Old.\n',
  )
})

test('a version with no upgrade step has no heading for one', () => {
  expect(withVersion(BEFORE, '0.2.1', [{ summary: 'A fix.' }])).not.toContain('Upgrade')
})
