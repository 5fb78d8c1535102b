import { create, type StoreApi, type UseBoundStore } from 'zustand'

interface Menus {
  open?: 'settings' | 'help' | 'boards'
}

/** Which of the dialogs that stand outside the game is open. A timed game rests behind it. */
export const useMenus: UseBoundStore<StoreApi<Menus>> = create<Menus>(() => ({}))

export function showMenu(open: Menus['open']): void {
  useMenus.setState({ open })
}

export function closeMenu(): void {
  showMenu(undefined)
}
