// All of the play page that the first move can do without. It is fetched once the board is there.
export { DailyButtons } from '../daily/DailyButtons'
export { Streak } from '../daily/Streak'
export { Rematch } from './Rematch'
export { MoreTools } from './MoreTools'
export { RecentOnBoard } from './RecentOnBoard'
export { Result } from './Result'
export { Hint } from './Hint'
export { catchUpBoard } from './catch-up'
