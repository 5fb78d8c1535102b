'use client'

import { Board2048, DirectionPad } from '@2048/react'
import { HintButton } from '@2048/react/solver'
import { useState, type ReactElement } from 'react'
import { Code } from './Code'
import styles from './embed.module.css'
import { DEFAULTS, propsOf, variablesOf } from './settings'
import { SettingsForm } from './SettingsForm'
import { componentOf, cssOf } from './snippet'

export function Configurator(): ReactElement {
  const [settings, setSettings] = useState(DEFAULTS)
  const css = cssOf(settings)
  return (
    <div className={styles.configurator}>
      <section className={styles.preview} aria-label="Live board" data-theme={settings.theme}>
        <Board2048 {...propsOf(settings)} style={variablesOf(settings)}>
          {(settings.hint || settings.pad) && (
            <>
              {settings.hint && <HintButton />}
              {settings.pad && <DirectionPad />}
            </>
          )}
        </Board2048>
      </section>
      <SettingsForm settings={settings} onChange={setSettings} />
      <div className="stack">
        <Code name="MyGame.tsx" code={componentOf(settings)} />
        {css && <Code name="my-game.css" code={css} />}
      </div>
    </div>
  )
}
