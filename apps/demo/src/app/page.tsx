import type { ReactElement } from 'react'
import { Play } from '../play/Play'

export default function PlayPage(): ReactElement {
  return <Play />
}
