import { Canvas, Markdown } from '@storybook/addon-docs/blocks'
import { Fragment, type ReactElement } from 'react'
import { LIVE_STORY } from './live-story.ts'

interface Props {
  /** From the repository's root. */
  path: string
  text: string
  /** Where Storybook shows each page of the manual and each example, by its path. */
  addresses: Record<string, string>
  /** The stories that the text names, in its order. */
  stories: object[]
}

/**
 * A link to a page or an example leads to it in Storybook. One to any other file keeps only its
 * words, and a picture, which Storybook does not serve, is left out.
 */
function withOurLinks({ path, text, addresses }: Props): string {
  return text.replace(
    /(!?)\[([^[\]]+)\]\((?!https?:|#)([^)\s]+)\)/g,
    (_, isPicture: string, words: string, link: string) => {
      if (isPicture) return ''
      const { pathname, hash } = new URL(link, `file:///${path}`)
      const address = addresses[pathname.slice(1)]
      return address ? `[${words}](?path=${address}${hash})` : words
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
