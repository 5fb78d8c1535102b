'use client'

import type { ReactElement } from 'react'
import styles from './embed.module.css'
import { Output } from './Output'
import { Preview } from './Preview'
import { inForce } from './settings'
import { SettingsForm } from './SettingsForm'
import { useSettings } from './use-settings'

export function Configurator(): ReactElement {
  const state = useSettings()
  const settings = inForce(state.settings)
  return (
    <div className={styles.configurator}>
      <Preview settings={settings} />
      <SettingsForm {...state} settings={settings} />
      <Output settings={settings} onFormat={(format) => state.set({ format })} />
    </div>
  )
}
