// All of the play page that the first move can do without. It is fetched once the board is there.
export { DailyButtons, Streak } from '../daily/DailyParts'
export { BoardMenu } from './BoardMenu'
export { ChallengeNews } from './Challenge'
export { MoreTools } from './MoreTools'
export { RecentBesideBoard } from './RecentGames'
export { Result } from './Result'
export { Hint } from './Solver'
