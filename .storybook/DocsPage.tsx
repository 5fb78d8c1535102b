import { Controls, Description, Primary, Stories, Title, useOf } from '@storybook/addon-docs/blocks'
import type { ReactElement } from 'react'

/** A part's page opens on a story with controls. One tagged `gallery` only lists its stories. */
export function DocsPage(): ReactElement {
  const isGallery = useOf('meta', ['meta']).preparedMeta.tags.includes('gallery')
  return (
    <>
      <Title />
      <Description />
      {!isGallery && (
        <>
          <Description of="story" />
          <Primary />
          <Controls />
        </>
      )}
      <Stories includePrimary={isGallery} />
    </>
  )
}
