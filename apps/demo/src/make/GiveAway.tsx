import { useState, type ReactElement, type ReactNode } from 'react'
import { hashOf } from '../embed/address'
import { DEFAULTS, withMade } from '../embed/settings'
import { CopyButton } from '../site/CopyButton'
import { download } from '../site/files'
import { pathTo } from '../site/paths'
import { keptHash, linkTo, playPath } from './address'
import { pageOf } from './game-file'
import { keepGame } from './kept-games'
import {
  fileNameOf,
  hasPictures,
  isPlayable,
  LEAST_FACES,
  titleOf,
  type MadeGame,
} from './made-game'
import styles from './make.module.css'

async function downloadGame(game: MadeGame): Promise<void> {
  const response = await fetch(pathTo('/board-2048.js'))
  if (!response.ok) throw new Error(response.statusText)
  const page = pageOf(game, await response.text())
  download(new File([page], `${fileNameOf(titleOf(game))}.html`, { type: 'text/html' }))
}

function Way({ about, children }: { about: string; children: ReactNode }): ReactElement {
  return (
    <li>
      {children}
      <p className="note">{about}</p>
    </li>
  )
}

function Ways({ id, game }: { id: string; game: MadeGame }): ReactElement {
  const [failed, setFailed] = useState(false)

  /** The other page reads the game from storage, where one from a link is not yet. */
  async function leaveFor(path: string): Promise<void> {
    if (await keepGame(id, game)) location.assign(path)
  }

  return (
    <>
      <ul className={styles.ways}>
        <Way about="One file with everything inside. It plays offline, and opens here again for editing.">
          <button
            type="button"
            className="button primary"
            onClick={() =>
              downloadGame(game).then(
                () => setFailed(false),
                () => setFailed(true),
              )
            }
          >
            Download the file
          </button>
        </Way>
        {hasPictures(game) ? (
          <Way about="Pictures do not fit in a link. Send the file.">
            <button type="button" className="button" aria-disabled>
              Share a link
            </button>
          </Way>
        ) : (
          <Way about="The link holds the whole game, as it is now.">
            <CopyButton text={() => linkTo(game)} share done="Link copied">
              Share a link
            </CopyButton>
          </Way>
        )}
        <Way about="On a page of its own, in this browser, with your progress saved.">
          <button type="button" className="button" onClick={() => leaveFor(playPath(keptHash(id)))}>
            Play it
          </button>
        </Way>
        <Way about="React or HTML for your own site, with the pictures as files.">
          <button
            type="button"
            className="button"
            onClick={() => leaveFor(pathTo(`/embed/#${hashOf(withMade(DEFAULTS, { id, game }))}`))}
          >
            Get the code
          </button>
        </Way>
      </ul>
      {failed && (
        <p role="alert" className="problem">
          The file needs a script from this site, which did not load. Try again when you are online.
        </p>
      )}
    </>
  )
}

export function GiveAway({ id, game }: { id: string; game: MadeGame }): ReactElement {
  return (
    <section className="card" aria-labelledby="give">
      <h2 id="give">Give it away</h2>
      {isPlayable(game) ? (
        <Ways id={id} game={game} />
      ) : (
        <p className="note">
          {`With ${LEAST_FACES} tiles or more, you get a file, a link or the code for a site.`}
        </p>
      )}
    </section>
  )
}
