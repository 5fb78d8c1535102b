import { Board2048, type Game2048Props } from '@2048/react'
import '@2048/react/styles.css'
import './coffee.css'

export function Coffee(props: Game2048Props) {
  return <Board2048 {...props} className="coffee" />
}
