import type { ReactElement } from 'react'
import { count, unbroken } from '../site/format'
import { totalsOf, type Group, type Help } from './records'
import styles from './stats.module.css'

const COUNTED: Record<Help, string> = {
  none: 'unaided games',
  some: 'games with undo or hints',
  autoplay: 'games with autoplay',
}

function Row({ name, best, games }: Omit<Group, 'key'>): ReactElement {
  const { score, wins } = totalsOf(games)
  return (
    <tr>
      <th scope="row">{name.replace(/\d.*/, unbroken)}</th>
      <td>{count(games.length)}</td>
      <td>{count(wins)}</td>
      <td>
        <strong>{games.length ? count(score) : '–'}</strong>
      </td>
      <td>{count(best)}</td>
    </tr>
  )
}

export function RecordTable({ groups, help }: { groups: Group[]; help: Help }): ReactElement {
  return (
    <>
      <table className={styles.table} aria-labelledby="records">
        <thead>
          <tr>
            {['Mode', 'Games', 'Wins', 'Record', 'Best'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.map(({ key, ...group }) => (
            <Row key={key} {...group} />
          ))}
        </tbody>
      </table>
      <p className="note">
        Best is the board’s, which allows undo and hints. The rest counts {COUNTED[help]} alone.
      </p>
    </>
  )
}
