import { useStore } from 'zustand'
import type { State } from '../controller/state'
import { useController } from './context'

/** A piece of the controller's state that the public hook does not show. `user` is for the error. */
export function useSelected<T>(user: string, selector: (state: State) => T): T {
  const controller = useController(user)
  return useStore(controller.store, ({ state }) => selector(state))
}
