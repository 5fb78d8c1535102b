'use client'

import { Board2048, Clock, DirectionPad, MovesLeft, PowerUps, TileLadder } from '@2048/react'
import * as locales from '@2048/react/locales'
import { ShareButton } from '@2048/react/share'
import { HintButton } from '@2048/react/solver'
import type { ReactElement } from 'react'
import { useMadeGames } from '../made/kept-games'
import { titleOf } from '../made/made-game'
import { useSettings } from './address'
import styles from './embed.module.css'
import { frameOf, variablesOf } from './look'
import { Output } from './Output'
import { partsOf, propsOf, type PartName } from './props'
import { embeddedOf, type Embedded } from './settings'
import { SettingsForm } from './SettingsForm'

/** The game as it looks in a blank page, whatever this site's own theme is. */
function Preview({ settings }: { settings: Embedded }): ReactElement {
  const { theme, locale, made } = settings
  const elements: Record<PartName, ReactElement> = {
    Clock: <Clock key="clock" />,
    MovesLeft: <MovesLeft key="moves" />,
    PowerUps: <PowerUps key="power-ups" />,
    HintButton: <HintButton key="hint" />,
    DirectionPad: <DirectionPad key="pad" />,
    TileLadder: <TileLadder key="ladder" />,
    ShareButton: <ShareButton key="share" title={made && titleOf(made)} />,
  }
  const props = propsOf(settings)
  const parts = partsOf(settings).map((name) => elements[name])
  return (
    <section className={styles.preview} aria-label="Live board" data-theme={theme}>
      <div className={styles.blank} style={frameOf(settings)}>
        <Board2048
          {...props}
          // Trying options out must not move or end the game that is played on /made/.
          storageKey={made && props.storageKey ? `preview-${props.storageKey}` : props.storageKey}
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
  const settings = embeddedOf(state.settings, useMadeGames())
  return (
    <div className={`columns ${styles.configurator}`}>
      <Preview settings={settings} />
      <SettingsForm state={state} shown={settings} />
      <Output settings={settings} onFormat={(format) => state.set({ format })} />
    </div>
  )
}
