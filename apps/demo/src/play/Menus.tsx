import type { ReactElement } from 'react'
import { closeMenu, useMenus } from '../site/menus'
import { BoardMenu } from './BoardMenu'
import { usePlay } from './context'
import { HowToPlay } from './HowToPlay'

export function Menus(): ReactElement | null {
  const { visit, current } = usePlay()
  const { open } = useMenus()
  if (open === 'help') return <HowToPlay visit={visit} onClose={closeMenu} />
  if (open !== 'boards') return null
  return <BoardMenu chosen={visit.board} onChoose={current.chooseBoard} onClose={closeMenu} />
}
