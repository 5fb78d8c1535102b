import { Board2048, TileLadder, type Game2048Props, type TileSet } from '@2048/react'
import { valueOfLevel } from '@2048/react/core'
import { ShareButton } from '@2048/react/share'
import '@2048/react/styles.css'

// Any address will do. These are drawn here, so that the example needs no files.
const iced = (colour: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
      <path d="M4.5 11h11l-2 6.5h-7z" fill="#c98a4b"/>
      <path d="M4 11.5a2.5 2.5 0 0 1 2-4a4 4 0 0 1 8 0a2.5 2.5 0 0 1 2 4z" fill="${colour}"/>
    </svg>`,
  )}`

const cupcakes: TileSet = [
  { name: 'Vanilla', image: iced('#fff3cf'), background: '#7a9cc6' },
  { name: 'Strawberry', image: iced('#ff7fa5'), background: '#ffe3ec' },
  { name: 'Chocolate', image: iced('#5a3320') },
  { name: 'Lemon', text: '🍋', background: '#fff6bf' },
  { name: 'Red velvet', background: 'darkred' },
  { name: 'Birthday cake', text: '🎂' },
]

export function Cupcakes(props: Game2048Props) {
  return (
    <Board2048 {...props} tileSet={cupcakes} target={valueOfLevel(cupcakes.length)}>
      <TileLadder reveal />
      <ShareButton title="Cupcakes" url="https://example.org/" />
    </Board2048>
  )
}
