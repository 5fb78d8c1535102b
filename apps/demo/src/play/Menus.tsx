import type { ReactElement } from 'react'
import { focusMainBoard } from '../settings/use-key-props'
import { showMenu, useMenus } from '../site/menus'
import { BoardMenu } from './BoardMenu'
import { usePlay } from './context'
import { HowToPlay } from './HowToPlay'

function close(): void {
  showMenu(undefined)
  focusMainBoard()
}

export function Menus(): ReactElement | null {
  const { visit, current } = usePlay()
  const { open } = useMenus()
  if (open === 'help') return <HowToPlay visit={visit} onClose={close} />
  if (open !== 'boards') return null
  return <BoardMenu chosen={visit.board} onChoose={current.chooseBoard} onClose={close} />
}
