'use client'

import { useEffect, useState, type ReactElement } from 'react'
import { pathTo } from './paths'
import { Toast } from './Toast'

/** Installs the service worker, and offers a reload when a new release has arrived. */
export function Offline(): ReactElement | null {
  const [updated, setUpdated] = useState(false)

  useEffect(() => {
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined
    if (process.env.NODE_ENV !== 'production' || !workers) return
    let controlled = !!workers.controller
    const onTakeOver = (): void => {
      // The first worker to take over brings the release that is already on screen.
      setUpdated(controlled)
      controlled = true
    }
    // Without a network, or where workers are blocked, the page works as it is.
    const check = (): void => {
      if (document.hidden || !navigator.onLine) return
      workers
        .register(pathTo('/sw.js'))
        .then((registration) => registration.update())
        .catch(() => {})
    }
    check()
    workers.addEventListener('controllerchange', onTakeOver)
    // An installed app may be resumed for weeks without ever loading a page.
    document.addEventListener('visibilitychange', check)
    return () => {
      workers.removeEventListener('controllerchange', onTakeOver)
      document.removeEventListener('visibilitychange', check)
    }
  }, [])

  if (!updated) return null
  return (
    <Toast
      action={{ name: 'Reload', run: () => location.reload() }}
      onDismiss={() => setUpdated(false)}
    >
      A new version is ready.
    </Toast>
  )
}
