import type { Decorator } from '@storybook/react-vite'
import { useEffect } from 'storybook/preview-api'
import './host-page.css'
import { Refusal } from './Refusal.tsx'

/**
 * Stands in for a host's page, whose `color-scheme` the game inherits. Story parameters:
 * `wide` for more than a board's width, `takesKeys` for a story that takes focus or global keys,
 * and `frameHeight` for one that needs a document of its own on a docs page.
 */
export const HostPage: Decorator = (Story, { id, name, args, globals, parameters, viewMode }) => {
  document.documentElement.dataset.scheme = globals.scheme
  // An inert board can neither take focus nor hear global keys, so the docs page keeps both.
  const inert = viewMode === 'docs' && !!parameters.takesKeys
  // A story is a frame in Storybook's page, and hears no key until that frame has the focus.
  useEffect(() => {
    if (parameters.takesKeys && !inert) window.focus()
  }, [parameters.takesKeys, inert])
  if (viewMode === 'docs' && parameters.frameHeight) {
    // Storybook's own frame, `inline: false`, is not told of the toolbar's switch.
    const src = `iframe.html?viewMode=story&id=${id}&globals=scheme:${globals.scheme}`
    return <iframe className="host-frame" title={name} src={src} height={parameters.frameHeight} />
  }
  return (
    <div className="host" data-wide={parameters.wide}>
      <div inert={inert}>
        <Refusal args={args}>
          <Story />
        </Refusal>
      </div>
      {inert && (
        <p className="host-note">
          This story takes the keyboard, so here it is only a picture.{' '}
          <a href={`./?path=/story/${id}&globals=scheme:${globals.scheme}`} target="_top">
            Play it on its own page
          </a>
          .
        </p>
      )}
    </div>
  )
}
