/** One changeset's text. An upgrade step is a paragraph of it that starts with "Upgrade:". */
export interface Change {
  summary: string
}

const UPGRADE = /^Upgrade:\s*/

const asItem = (paragraph: string): string => `- ${paragraph.replaceAll('\n', '\n  ')}`

function section(heading: string, paragraphs: string[]): string[] {
  return paragraphs.length ? [`### ${heading}`, paragraphs.map(asItem).join('\n')] : []
}

/** The changelog with a new version on top of the others, and its upgrade steps first. */
export function withVersion(changelog: string, version: string, changes: Change[]): string {
  const paragraphs = changes.flatMap(({ summary }) => summary.trim().split(/\n{2,}/))
  const steps = paragraphs.filter((text) => UPGRADE.test(text))
  const entry = [
    `## ${version}`,
    ...section(
      'Upgrade steps',
      steps.map((text) => text.replace(UPGRADE, '')),
    ),
    ...section(
      'Changes',
      paragraphs.filter((text) => !steps.includes(text)),
    ),
  ].join('\n\n')
  return changelog.replace(/^(?=## )/m, () => `${entry}\n\n`)
}
