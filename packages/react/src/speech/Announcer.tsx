import { useEffect, useRef, type ReactElement } from 'react'
import { useGameContext } from '../bindings/context'
import { describeChange, describeNotice } from './describe'

/** Messages closer together than this are a burst, of which the first and last are spoken. */
const QUIET_MS = 300

/** The game's one live region. */
export function Announcer(): ReactElement {
  const { store } = useGameContext('Announcer')
  const region = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const element = region.current!
    let timer: ReturnType<typeof setTimeout>
    let lastAt = -QUIET_MS

    const unsubscribe = store.subscribe(({ session, notice }, before) => {
      const isNotice = notice !== before.notice
      if (!isNotice && session.game === before.session.game) return
      const text = isNotice
        ? describeNotice(notice!, session, store.props.labels)
        : describeChange(session, store.props.labels)
      clearTimeout(timer)
      if (!text) return
      // A screen reader stays silent if the text is unchanged, so a repeat gains a blank.
      const speak = (): string =>
        (element.textContent = text === element.textContent ? `${text}\xa0` : text)
      const now = performance.now()
      if (now - lastAt >= QUIET_MS) speak()
      else timer = setTimeout(speak, QUIET_MS)
      lastAt = now
    })
    return () => {
      unsubscribe()
      clearTimeout(timer)
    }
  }, [store])

  return <div ref={region} data-2048="announcer" role="status" aria-live="polite" />
}
