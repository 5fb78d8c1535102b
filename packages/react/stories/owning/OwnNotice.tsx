import { Board2048, useGame2048, type GameStorage } from '@2048/react'
import '@2048/react/styles.css'

function Notice() {
  const { otherCopies, switchTo, discard, saveStatus } = useGame2048()
  return (
    <div role="status">
      {saveStatus === 'failed' && <p>We cannot save your game just now.</p>}
      {otherCopies.map((copy, index) => (
        <p key={index}>
          You have {copy.score} points on another device.{' '}
          <button type="button" onClick={() => switchTo(copy)}>
            Play that game
          </button>{' '}
          <button type="button" onClick={() => discard(copy)}>
            Forget it
          </button>
        </p>
      ))}
    </div>
  )
}

export function OwnNotice({ storage }: { storage: GameStorage }) {
  return (
    <Board2048 storageKey="notice-example" storage={storage} saveNotice={false}>
      <Notice />
    </Board2048>
  )
}
