import type { ReactElement } from 'react'
import { count } from '../site/format'
import styles from './charts.module.css'

/** How many games reached each top tile: a table, whose cells are also bars. */
export function TileChart({ tiles }: { tiles: [tile: number, games: number][] }): ReactElement {
  const most = Math.max(...tiles.map(([, games]) => games))
  return (
    <div className={styles.chart}>
      <h3 id="top-tiles">Games by top tile</h3>
      <table className={styles.bars} aria-labelledby="top-tiles">
        <tbody>
          {tiles.map(([tile, games]) => (
            <tr key={tile}>
              <th scope="row">{tile}</th>
              <td>
                <i data-won={tile >= 2048} style={{ width: `${(games / most) * 82}%` }} />
                {count(games)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
