import { Fragment, useEffect, useRef, type ReactElement } from 'react'
import { Button } from '../site/Button'
import { download } from '../site/files'
import { counted } from '../site/format'
import { pathTo } from '../site/paths'
import { Segments } from '../site/Segments'
import { readHash } from './address'
import { Code } from './Code'
import { codeOf, folderOf, zipOf } from './files'
import { scriptsOf } from './html-code'
import { CHOICES, isMade, type Embedded, type Settings } from './settings'

function Zip({ settings, scripts }: { settings: Embedded; scripts: string }): ReactElement | null {
  const { made, format } = settings
  const pictures = made?.faces.filter(({ image }) => image).length
  if (!made || !pictures) return null
  const folder = folderOf(made)
  const save = (): void =>
    download(
      new File([zipOf(settings, made, scripts)], `${folder}.zip`, { type: 'application/zip' }),
    )
  return (
    <>
      <Button className="primary" onClick={save}>
        {`Download the code and ${counted(pictures, 'picture')}`}
      </Button>
      <p className="note">
        {format === 'html'
          ? `The zip holds the folder ${folder}, a whole page for any web host. To use the code above instead, put that folder beside your own page.`
          : `Unzip it in your project: the code looks for the pictures in public/tiles/${folder}.`}
      </p>
    </>
  )
}

function ReactNote(): ReactElement {
  return (
    <p className="note">
      The package is not on the npm registry yet. Run{' '}
      <code translate="no">npm pack -w packages/react</code> in a clone of the repository, then{' '}
      <code translate="no">npm install</code> with the path of that tarball in your app.
    </p>
  )
}

function HtmlNote({ settings }: { settings: Settings }): ReactElement {
  return (
    <p className="note">
      This loads the game from this site. To serve it yourself, download{' '}
      {scriptsOf(settings).map((name, index) => (
        <Fragment key={name}>
          {index > 0 && <span> and </span>}
          <a href={pathTo(`/${name}`)} download translate="no">
            {name}
          </a>
        </Fragment>
      ))}
      , and change the address in the code. The hint button and the direction pad need React.
    </p>
  )
}

interface OutputProps {
  settings: Embedded
  onFormat(format: Settings['format']): void
}

const FORMATS = { react: 'React', html: 'HTML' }

export function Output({ settings, onFormat }: OutputProps): ReactElement {
  const section = useRef<HTMLElement>(null)
  // Whoever arrives with a made game has come for its code.
  useEffect(() => {
    if (isMade(readHash(location.hash.slice(1)).settings.tiles)) section.current!.scrollIntoView()
  }, [])
  const isHtml = settings.format === 'html'
  // Only an address asks for HTML, so a server never reads `location`.
  const scripts = isHtml ? location.origin + pathTo('/') : ''
  return (
    <section ref={section} className="stack" aria-label="Code">
      <Segments
        label="Format"
        options={CHOICES.format}
        value={settings.format}
        textOf={(format) => FORMATS[format]}
        onChange={onFormat}
      />
      {Object.entries(codeOf(settings, scripts)).map(([name, code]) => (
        <Code key={name} name={name} code={code} />
      ))}
      <Zip settings={settings} scripts={scripts} />
      {isHtml ? <HtmlNote settings={settings} /> : <ReactNote />}
    </section>
  )
}
