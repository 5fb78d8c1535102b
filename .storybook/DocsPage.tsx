import {
  Controls,
  Description,
  DocsContext,
  DocsStory,
  Heading,
  Primary,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks'
import { Fragment, useContext, type ReactElement } from 'react'
import type { Stylesheet } from '../packages/react/stories/support/parameters.ts'

/** A story's CSS, as a block of its own with its own Copy button. */
function StylesheetOf({ name, code }: Partial<Stylesheet>): ReactElement | null {
  if (!code) return null
  return (
    <details className="stylesheet">
      <summary>{name}</summary>
      <Source code={code} language="css" dark />
    </details>
  )
}

/** A part's page opens on a story with controls. One tagged `gallery` only lists its stories. */
export function DocsPage(): ReactElement {
  const isGallery = useOf('meta', ['meta']).preparedMeta.tags.includes('gallery')
  const stories = useContext(DocsContext)
    .componentStories()
    .slice(isGallery ? 0 : 1)
  return (
    <>
      <Title />
      <Description />
      {!isGallery && (
        <>
          <Description of="story" />
          <Primary />
          <Controls />
          {stories.length > 0 && <Heading>Stories</Heading>}
        </>
      )}
      {stories.map(({ id, moduleExport, parameters }) => (
        <Fragment key={id}>
          <DocsStory of={moduleExport} expanded />
          <StylesheetOf {...parameters.stylesheet} />
        </Fragment>
      ))}
    </>
  )
}
