import { useState, type ReactElement } from 'react'
import type { Entry } from '../games/entry'
import styles from './charts.module.css'
import { LineChart } from './LineChart'
import type { Group } from './records'
import { seriesOf, topTilesOf } from './series'
import { TileChart } from './TileChart'

/** A game that was left half played says little about the player. */
const isDecided = ({ over, won }: Entry): boolean => over || won

/** The charts of one mode and size, at first the one played most. */
export function Charts({ groups }: { groups: Group[] }): ReactElement | null {
  const [chosen, setChosen] = useState<string>()
  const [mostPlayed] = [...groups].sort((a, b) => b.games.length - a.games.length)
  const group = groups.find(({ key }) => key === chosen) ?? mostPlayed
  if (!group) return null
  const decided = group.games.filter(isDecided)

  return (
    <section className="card" aria-labelledby="progress">
      <div className={styles.heading}>
        <h2 id="progress">Progress</h2>
        <select
          className="button"
          aria-label="Mode to chart"
          value={group.key}
          onChange={(event) => setChosen(event.target.value)}
        >
          {groups.map(({ key, name }) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div className={styles.charts}>
        <LineChart
          name="Score"
          points={seriesOf(decided, ({ score }) => score)}
          ifEmpty="Finish or win a game, and its score is charted here."
        />
        <LineChart
          name="Accuracy"
          unit="%"
          top={100}
          points={seriesOf(group.games, ({ accuracy }) => accuracy)}
          ifEmpty="Review one of these games, and its accuracy is charted here."
        />
        {decided.length > 0 && <TileChart tiles={topTilesOf(decided)} />}
      </div>
    </section>
  )
}
