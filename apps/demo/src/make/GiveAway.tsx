import { useState, type ReactElement, type ReactNode } from 'react'
import { hashOf } from '../embed/address'
import { DEFAULTS, withMade } from '../embed/settings'
import { keepGame, keptGames, sync } from '../made/kept-games'
import {
  fileNameOf,
  hasPictures,
  isComplete,
  LEAST_FACES,
  MOST_FACES,
  titleOf,
  type MadeGame,
} from '../made/made-game'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { CopyButton } from '../site/CopyButton'
import { download } from '../site/files'
import { Message } from '../site/Message'
import { pathTo } from '../site/paths'
import { demand, reasonOf } from '../site/refusal'
import { keptHash, linkTo, playPath } from './address'
import type { Editor } from './editor'
import { pageOf } from './game-file'
import styles from './make.module.css'

const INCOMPLETE = `With ${LEAST_FACES} to ${MOST_FACES} tiles, you get a file, a link or the code for a site.`
const PATIENCE_MS = 60_000

async function downloadGame(game: MadeGame): Promise<void> {
  const script = await fetch(pathTo('/board-2048.js'), { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '')
  demand(
    script,
    'The file needs a script from this site, which did not load. Try again when you are online.',
  )
  const name = `${fileNameOf(titleOf(game))}.html`
  download(new File([pageOf(game, script)], name, { type: 'text/html' }))
}

/** The other page reads the game from storage, where the copy of a link's game is not yet. */
async function leaveFor(path: string, game: MadeGame): Promise<void> {
  keepGame(game)
  await sync()
  const isStored = keptGames().pending.every(({ id }) => id !== game.id)
  demand(isStored, 'That page needs the game from this browser, which could not store it.')
  location.assign(path)
}

const play = (game: MadeGame): Promise<void> => leaveFor(playPath(keptHash(game.id)), game)

const getCode = (game: MadeGame): Promise<void> =>
  leaveFor(pathTo(`/embed/#${hashOf(withMade(DEFAULTS, game))}`), game)

function Way({ about, children }: { about: string; children: ReactNode }): ReactElement {
  return (
    <li className="row">
      {children}
      <p className="note">{about}</p>
    </li>
  )
}

interface GiveAwayProps {
  game: MadeGame
  editor: Editor
}

function Ways({ game, editor }: GiveAwayProps): ReactElement {
  /** The label of the button whose work is under way. */
  const [busy, setBusy] = useState<string>()
  const [problems, setProblems] = useState<string[]>([])

  async function run(label: string, work: (game: MadeGame) => Promise<void>): Promise<void> {
    setBusy(label)
    setProblems([])
    try {
      const whole = await editor.settled()
      demand(isComplete(whole), INCOMPLETE)
      await work(whole)
    } catch (error) {
      setProblems([reasonOf(error)])
    } finally {
      setBusy(undefined)
    }
  }

  const isTooLarge = hasPictures(game) || editor.reading > 0
  const doing = editor.reading ? 'Reading pictures…' : 'One moment…'
  const button = (label: string, work: typeof play, look = ''): ReactElement => (
    <Button className={look} disabled={!!busy} onClick={() => run(label, work)}>
      {busy === label ? doing : label}
    </Button>
  )

  return (
    <>
      <ul className={styles.ways}>
        <Way about="One file with everything inside. It plays offline, and opens here again for editing.">
          {button('Download the file', downloadGame, 'primary')}
        </Way>
        <Way
          about={
            isTooLarge
              ? 'Pictures do not fit in a link. Send the file.'
              : 'The link holds the whole game, as it is now.'
          }
        >
          <CopyButton text={() => linkTo(game)} share disabled={isTooLarge} done="Link copied">
            Share a link
          </CopyButton>
        </Way>
        <Way about="On a page of its own, in this browser, with your progress saved.">
          {button('Play it', play)}
        </Way>
        <Way about="React or HTML for your own site, with the pictures as files.">
          {button('Get the code', getCode)}
        </Way>
      </ul>
      <p role="status" className="visually-hidden">
        {busy && doing}
      </p>
      <Message lines={problems} onClose={() => setProblems([])} />
    </>
  )
}

export function GiveAway({ game, editor }: GiveAwayProps): ReactElement {
  return (
    <Card title="Give it away">
      {isComplete(game) || editor.reading ? (
        <Ways game={game} editor={editor} />
      ) : (
        <p className="note">{INCOMPLETE}</p>
      )}
    </Card>
  )
}
