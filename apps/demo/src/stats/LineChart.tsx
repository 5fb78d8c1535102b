import type { ReactElement } from 'react'
import { count, counted, dateName } from '../site/format'
import styles from './charts.module.css'
import { roundUp, type Point } from './series'
import shared from './stats.module.css'

interface LineChartProps {
  name: string
  points: Point[]
  unit?: string
  /** The top of the scale. By default a round number above the highest point. */
  top?: number
  ifEmpty: string
}

function datesOf({ from, to }: Pick<Point, 'from' | 'to'>): string {
  return [...new Set([dateName(from), dateName(to)])].join(' to ')
}

function Plot({ name, points, unit = '', top }: LineChartProps): ReactElement {
  const values = points.map(({ value }) => value)
  const scale = top ?? roundUp(Math.max(...values))
  const places = values.map((value, index) => {
    const x = values.length > 1 ? (index * 100) / (values.length - 1) : 50
    return `${x.toFixed(1)} ${(100 - (value * 100) / scale).toFixed(1)}`
  })
  const line = `M${places.join('L')}`
  const span = { from: points[0]!.from, to: points.at(-1)!.to }
  const games = points.reduce((total, point) => total + point.games, 0)
  const averaged = games > points.length
  const figure = (value: number): string => count(value) + unit
  const summary =
    `${name} of ${counted(games, 'game')}, ${datesOf(span)}: ` +
    `first ${figure(values[0]!)}, last ${figure(values.at(-1)!)}.`

  return (
    <>
      <div className={styles.plot} role="img" aria-label={summary}>
        <div className={styles.scale}>
          {[scale, scale / 2, 0].map((value) => (
            <span key={value}>{figure(value)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path className={styles.rules} d="M0 0H100M0 50H100M0 100H100" />
          {places.length > 1 && <path className={styles.area} d={`${line}V100H0z`} />}
          <path className={styles.line} d={line} />
          <path className={styles.dots} d={places.map((place) => `M${place}h0`).join('')} />
        </svg>
        <div className={styles.dates}>
          <span>{dateName(span.from)}</span>
          {dateName(span.to) !== dateName(span.from) && <span>{dateName(span.to)}</span>}
        </div>
      </div>
      <details>
        <summary>
          <span className="visually-hidden">{name} </span>As a table
        </summary>
        <table className={shared.table}>
          <thead>
            <tr>
              <th scope="col">Played</th>
              {averaged && <th scope="col">Games</th>}
              <th scope="col">{averaged ? 'Average' : name}</th>
            </tr>
          </thead>
          <tbody>
            {points.map((point, index) => (
              <tr key={index}>
                <td>{datesOf(point)}</td>
                {averaged && <td>{count(point.games)}</td>}
                <td>{figure(point.value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  )
}

/** A figure from game to game, as a picture and as a table. */
export function LineChart(props: LineChartProps): ReactElement {
  const { name, points, ifEmpty } = props
  const averaged = points.some(({ games }) => games > 1)
  return (
    <div className={styles.chart}>
      <h3>{averaged ? `Average ${name.toLowerCase()}` : name} over time</h3>
      {points.length ? (
        <Plot {...props} />
      ) : (
        <p className={`note placeholder ${styles.blank}`}>{ifEmpty}</p>
      )}
    </div>
  )
}
