import { Canvas, Markdown } from '@storybook/addon-docs/blocks'
import { Fragment, type ReactElement } from 'react'
import { LIVE_STORY } from './live-story.ts'

interface Props {
  /** From `docs/`. */
  path: string
  text: string
  /** Storybook's id for each page of the manual, by its path. */
  ids: Record<string, string>
  /** The stories that the text names, in its order. */
  stories: object[]
}

/** A link to another page leads to it in Storybook. One to a source file keeps only its words. */
function withOurLinks({ path, text, ids }: Props): string {
  return text.replace(
    /\[([^[\]]+)\]\((?!https?:|#)([^)\s]+)\)/g,
    (_, words: string, link: string) => {
      const { pathname, hash } = new URL(link, `file:///${path}`)
      const id = ids[pathname.slice(1)]
      return id ? `[${words}](?path=/docs/${id}${hash})` : words
    },
  )
}

/** One Markdown file of `docs/`, with its live boards. */
export function ManualPage(props: Props): ReactElement {
  // Splitting puts each story's name between the texts around it.
  const texts = withOurLinks(props)
    .split(LIVE_STORY)
    .filter((_, index) => index % 2 === 0)
  return (
    <>
      {texts.map((text, index) => (
        <Fragment key={index}>
          <Markdown>{text}</Markdown>
          {props.stories[index] && <Canvas of={props.stories[index]} sourceState="none" />}
        </Fragment>
      ))}
    </>
  )
}
