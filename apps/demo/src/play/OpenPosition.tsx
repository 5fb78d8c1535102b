import { useGame2048 } from '@2048/react'
import { deserialize } from '@2048/react/core'
import { useEffect, useMemo, type ReactElement } from 'react'
import { replaceHash } from '../site/use-hash'

/** Loads a position from a link, then drops it from the address so that a reload keeps the play. */
export function OpenPosition({ code }: { code: string }): ReactElement | null {
  const ready = useGame2048((state) => state.ready)
  const load = useGame2048((state) => state.load)
  const result = useMemo(() => deserialize(code), [code])

  useEffect(() => {
    if (!ready || !result.ok) return
    load(result.value)
    replaceHash('continued')
  }, [ready, load, result])

  if (result.ok) return null
  return (
    <p role="alert" className="problem">
      This position cannot be opened. {result.error.message}
    </p>
  )
}
