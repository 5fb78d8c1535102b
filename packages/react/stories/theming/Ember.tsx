import { Board2048, type Game2048Props } from '@2048/react'
import '@2048/react/styles.css'
import './ember.css'

export function Ember(props: Game2048Props) {
  return <Board2048 {...props} className="ember" />
}
