// Fetched only when a player asks for the picture.
import { useGame2048 } from '@2048/react'
import { serialize } from '@2048/react/core'
import { resultPicture, ShareButton } from '@2048/react/share'
import { useEffect, useState, type ReactElement } from 'react'
import { boardNameOf } from '../games/describe'
import { shapeOf } from '../games/entry'
import { useTileSet } from '../settings/use-tile-set'
import { Dialog } from '../site/Dialog'
import { counted } from '../site/format'
import { dailyPath, replayPath } from '../site/paths'
import styles from './cards.module.css'

interface PictureDialogProps {
  /** A daily's date. Its link leads to the day, since a replay would give the moves away. */
  day?: string
  onClose: () => void
}

export function PictureDialog({ day, onClose }: PictureDialogProps): ReactElement {
  const game = useGame2048((state) => state.game)
  const tileSet = useTileSet()
  const title = `2048 · ${day ? 'Daily' : boardNameOf(shapeOf(game))}`
  const [source, setSource] = useState<string>()

  useEffect(() => {
    const reader = new FileReader()
    reader.onload = () => setSource(reader.result as string)
    void resultPicture(game, { tileSet, title }).then((png) => reader.readAsDataURL(png))
    return () => void (reader.onload = null)
  }, [game, tileSet, title])

  const url = location.origin + (day ? dailyPath(day) : replayPath(serialize(game)))
  return (
    <Dialog title="Share a picture" onClose={onClose}>
      <div className={styles.picture}>
        {source && <img src={source} alt={`The board, with ${counted(game.score, 'point')}`} />}
      </div>
      <ShareButton title={title} url={url} asChild>
        <button className="button primary">
          {'canShare' in navigator ? 'Share the picture' : 'Save the picture'}
        </button>
      </ShareButton>
    </Dialog>
  )
}
