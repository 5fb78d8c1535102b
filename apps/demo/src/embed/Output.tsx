import type { ReactElement } from 'react'
import { pathTo } from '../site/paths'
import { Code } from './Code'
import { htmlOf } from './html-code'
import { componentOf, cssOf } from './react-code'
import type { Settings } from './settings'

function ReactOutput({ settings }: { settings: Settings }): ReactElement {
  const css = cssOf(settings)
  return (
    <>
      <Code name="MyGame.tsx" code={componentOf(settings)} />
      {css && <Code name="my-game.css" code={css} />}
      <p className="note">
        The package is not on the npm registry yet. Run{' '}
        <code translate="no">npm pack -w packages/react</code> in a clone of the repository, then{' '}
        <code translate="no">npm install</code> with the path of that tarball in your app.
      </p>
    </>
  )
}

/** Only an address asks for HTML, so this never renders on the server. */
function HtmlOutput({ settings }: { settings: Settings }): ReactElement {
  const script = pathTo('/board-2048.js')
  return (
    <>
      <Code name="index.html" code={htmlOf(settings, location.origin + script)} />
      <p className="note">
        This loads the game from this site. To serve it yourself, download{' '}
        <a href={script} download translate="no">
          board-2048.js
        </a>{' '}
        and change the script’s address. Languages, the hint button and the direction pad need
        React.
      </p>
    </>
  )
}

interface OutputProps {
  settings: Settings
  onFormat(format: Settings['format']): void
}

const FORMATS = [
  ['react', 'React'],
  ['html', 'HTML'],
] as const

export function Output({ settings, onFormat }: OutputProps): ReactElement {
  return (
    <section className="stack" aria-label="Code">
      <div className="segments" role="group" aria-label="Format">
        {FORMATS.map(([format, name]) => (
          <button
            key={format}
            type="button"
            translate="no"
            aria-pressed={format === settings.format}
            onClick={() => onFormat(format)}
          >
            {name}
          </button>
        ))}
      </div>
      {settings.format === 'html' ? (
        <HtmlOutput settings={settings} />
      ) : (
        <ReactOutput settings={settings} />
      )}
    </section>
  )
}
