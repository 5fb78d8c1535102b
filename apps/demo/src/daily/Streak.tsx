import type { ReactElement } from 'react'
import { Box } from '../play/Box'
import { Icon } from '../site/Icon'
import styles from './daily.module.css'
import { streakOf } from './streak-of'
import { useDailies } from './use-dailies'

export function Streak(): ReactElement {
  const { dailies, today } = useDailies()
  const days = dailies && streakOf(dailies, today).current
  return (
    <Box label="Streak">
      {days !== undefined && (
        <span key={days} className={styles.streak} data-lit={days > 0}>
          <Icon name="flame" size={18} />
          {days}
        </span>
      )}
    </Box>
  )
}
