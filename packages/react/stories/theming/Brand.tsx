import { Board2048, type Game2048Props } from '@2048/react'
import '@2048/react/styles.css'
import './brand.css'

export function Brand(props: Game2048Props) {
  return <Board2048 {...props} className="brand" />
}
