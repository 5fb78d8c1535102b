'use client'

import { Board2048, Clock, DirectionPad, MovesLeft, PowerUps } from '@2048/react'
import * as locales from '@2048/react/locales'
import { HintButton } from '@2048/react/solver'
import type { ReactElement } from 'react'
import { useSettings } from './address'
import styles from './embed.module.css'
import { frameOf, variablesOf } from './look'
import { Output } from './Output'
import { partsOf, propsOf, type PartName } from './props'
import { inForce, type Settings } from './settings'
import { SettingsForm } from './SettingsForm'

const PARTS: Record<PartName, ReactElement> = {
  Clock: <Clock key="clock" />,
  MovesLeft: <MovesLeft key="moves" />,
  PowerUps: <PowerUps key="power-ups" />,
  HintButton: <HintButton key="hint" />,
  DirectionPad: <DirectionPad key="pad" />,
}

/** The game as it looks in a blank page, whatever this site's own theme is. */
function Preview({ settings }: { settings: Settings }): ReactElement {
  const { theme, locale } = settings
  const parts = partsOf(settings).map((name) => PARTS[name])
  return (
    <section className={styles.preview} aria-label="Live board" data-theme={theme}>
      <div className={styles.blank} style={frameOf(settings)}>
        <Board2048
          {...propsOf(settings)}
          locale={locale === 'en' ? undefined : locales[locale]}
          style={{
            ...variablesOf(settings),
            ...(theme === 'system' && { colorScheme: 'light dark' }),
          }}
        >
          {parts.length > 0 && parts}
        </Board2048>
      </div>
      <p className={styles.caption}>
        {theme === 'auto'
          ? 'Shown on a blank page, which is light. On a page whose colour scheme is dark, the game is dark too.'
          : 'Shown on a blank page. The theme colours the game, and leaves your page as it is.'}
      </p>
    </section>
  )
}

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
