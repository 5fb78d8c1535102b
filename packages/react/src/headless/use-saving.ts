import { useState } from 'react'
import type { Controller } from '../controller/controller'
import type { GameStorage } from '../storage/adapter'
import { attachSaving } from '../storage/saving'
import { useBeforePaint } from '../use-before-paint'

/** Saves the controller's game. Call it after `useController`, whose effects must run first. */
export function useSaving(
  controller: Controller,
  storageKey?: string,
  storage?: GameStorage,
): void {
  const [commit] = useState(() => attachSaving(controller, globalThis))
  useBeforePaint(() => commit(storageKey, storage))
}
