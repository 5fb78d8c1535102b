'use client'

import { useEffect } from 'react'

/** Some apps write a link's `#` as `%23`, which makes its game a part of the path or the query. */
export function MendAddress(): null {
  useEffect(() => {
    const mended = location.href.replace(/%(25)*23/, '#')
    if (!location.hash && mended !== location.href) location.replace(mended)
  }, [])
  return null
}
