import { useState, type ReactElement } from 'react'
import { isDecided } from '../games/counting'
import { Card } from '../site/Card'
import { count } from '../site/format'
import { Select } from '../site/Select'
import styles from './charts.module.css'
import type { Group } from './groups'
import { LineChart } from './LineChart'
import { seriesOf, topTilesOf, type TileCount } from './series'

/** How many games reached each top tile: a table, whose cells are also bars. */
function TileChart({ tiles }: { tiles: TileCount[] }): ReactElement {
  const most = Math.max(...tiles.map(({ games }) => games))
  return (
    <div className={styles.chart}>
      <h3 id="top-tiles">Games by top tile</h3>
      <table className={styles.bars} aria-labelledby="top-tiles">
        <tbody>
          {tiles.map(({ tile, games, won }) => (
            <tr key={tile}>
              <th scope="row">{tile}</th>
              <td>
                {games > 0 && <i data-won={won} style={{ width: `${(games / most) * 82}%` }} />}
                {count(games)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** The charts of one mode and board, at first the most played of those with a review, or of all. */
export function Charts({ groups }: { groups: Group[] }): ReactElement | null {
  const [chosen, setChosen] = useState<string>()
  const [fullest] = [...groups].sort(
    (a, b) =>
      Math.sign(b.reviewed.length) - Math.sign(a.reviewed.length) ||
      b.games.length - a.games.length,
  )
  const group = groups.find(({ key }) => key === chosen) ?? fullest
  if (!group) return null
  const decided = group.games.filter(isDecided)
  const menu = (
    <Select
      label="Mode to chart"
      isCompact
      options={groups.map(({ key }) => key)}
      value={group.key}
      textOf={(key) => groups.find((one) => one.key === key)!.name}
      onChange={setChosen}
    />
  )

  return (
    <Card title="Progress" aside={menu}>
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
          points={seriesOf(group.reviewed, ({ accuracy }) => accuracy)}
          ifEmpty="Review one of these games, and its accuracy is charted here."
        />
        {decided.length > 0 && <TileChart tiles={topTilesOf(decided, group.board)} />}
      </div>
    </Card>
  )
}
