import { Board2048 } from '@2048/react'
import { resultPicture } from '@2048/react/share'
import '@2048/react/styles.css'
import { fruit } from '@2048/react/tile-sets'
import { useEffect, useState } from 'react'

export function Postcard() {
  const [address, setAddress] = useState<string>()
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address])
  return (
    <Board2048
      tileSet={fruit}
      moveLimit={3}
      onGameOver={async (game) => {
        const picture = await resultPicture(game, { tileSet: fruit, title: 'Fruit salad' })
        setAddress(URL.createObjectURL(picture))
      }}
    >
      {address && <img src={address} alt="Your last result" width={240} />}
    </Board2048>
  )
}
