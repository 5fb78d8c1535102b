import type { GameOptions } from '@2048/core'
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type RefObject,
} from 'react'
import { useStore } from 'zustand'
import { Game2048 } from '../components/Game2048'
import { ACCENT, PANEL } from '../inline-styles'
import { resolveLabels } from '../labels'
import { listen } from '../listen'
import { useGameContext } from '../page/context'
import type { Game2048Props } from '../types'
import { contestLabels, type PartProps } from './labels'
import { Ranking } from './Leaderboard'
import { Lobby } from './Lobby'
import { Stage } from './Stage'
import { FIRST_ROWS } from './standings'
import { CAPTION } from './styles'
import type { ContestApi } from './types'
import { useClient, windowOf } from './use-contest'

/** What the server decides. */
type Fixed =
  | keyof GameOptions
  | 'game'
  | 'defaultGame'
  | 'timeLimit'
  | 'best'
  | 'storageKey'
  | 'storage'
  | 'allowUndo'
  | 'allowRestart'
  | 'allowKeepPlaying'
  | 'onGameChange'
  | 'fit'

/** The props of `Board2048`, but for those that the server decides. Children show below a round's board. */
export interface Contest2048Props extends Omit<Game2048Props, Fixed> {
  /** Where the contest's handler is mounted, such as `/api/2048`. */
  url: string
}

function Reward({ contest, labels }: PartProps): ReactElement | null {
  const reward = contest.info?.me?.reward
  if (!reward) return null
  return (
    <div style={{ ...PANEL, border: `2px dashed ${ACCENT}`, textAlign: 'center' }}>
      <div style={CAPTION}>{labels.reward}</div>
      <div
        data-2048="reward"
        dir="auto"
        style={{ fontSize: 20, fontWeight: 700, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
      >
        {reward}
      </div>
    </div>
  )
}

interface ScreensProps extends Pick<Contest2048Props, 'lang' | 'children'> {
  contest: ContestApi
  isPlaying: boolean
  isLow: boolean
}

function Screens({ lang, contest, isPlaying, isLow, children }: ScreensProps): ReactElement {
  const { labels: gameLabels, controller, getApi } = useGameContext('Contest2048')
  const labels = useMemo(() => contestLabels(gameLabels), [gameLabels])
  const parts = { contest, labels }

  // A round has no pause after a win.
  useEffect(
    () => controller.listen(() => getApi().paused && getApi().keepPlaying()),
    [controller, getApi],
  )

  return (
    <>
      <Stage {...parts} isPlaying={isPlaying} isLow={isLow} />
      {contest.game && children ? <div data-2048="footer">{children}</div> : null}
      {!isPlaying && <Reward {...parts} />}
      {contest.info && <Lobby {...parts} lang={lang} isPlaying={isPlaying} />}
    </>
  )
}

/** Whether the window is low and wide, as a phone's is on its side. An inline style has no media query. */
function useLowWindow(root: RefObject<Element | null>): boolean {
  const [isLow, setLow] = useState(false)
  useEffect(() => {
    const page = windowOf(root)
    const measure = (): void => setLow(page.innerHeight < 500 && page.innerWidth > page.innerHeight)
    measure()
    return listen(page, ['resize'], measure)
  }, [root])
  return isLow
}

/** A whole contest: the rules, a name, the round, its rank and the leaderboard. */
export const Contest2048 = /* @__PURE__ */ forwardRef<HTMLDivElement, Contest2048Props>(
  function Contest2048({ url, children, labels: own, keyboard, style, ...props }, ref) {
    const root = useRef<HTMLDivElement>(null)
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Another url gets another root.
    useImperativeHandle(ref, () => root.current!, [url])
    const { store, showMore } = useClient(url, FIRST_ROWS, root)
    const { api: contest, list } = useStore(store)
    const { info, game, result } = contest
    const isPlaying = !!game && !result
    const isLow = useLowWindow(root) && !!game
    const { locale, tileSet } = props

    // To the game these are both just an ending, so its card is told which.
    const reason =
      contest.period === 'closed' ? 'contestClosed' : contest.secondsLeft === 0 ? 'timeUp' : 'ended'
    const labels = useMemo(() => {
      const usual = contestLabels(resolveLabels(locale, own))
      // The target tile wins no contest, and play does not stop at it.
      const noWin = { won: '', keepPlayingKey: '', wonAndOver: usual.over }
      return { ...own, ...noWin, ended: usual[reason] }
    }, [locale, own, reason])

    return (
      <Game2048
        key={url}
        {...props}
        ref={root}
        labels={labels}
        // Between rounds, the arrows scroll the page to the leaderboard.
        keyboard={keyboard === 'global' && !isPlaying ? 'focus' : keyboard}
        style={isLow ? { maxWidth: 'calc(var(--g2048-size, 500px) * 1.4)', ...style } : style}
        game={game}
        best={info?.me?.best ?? undefined}
        onGameChange={contest.play}
        allowUndo={false}
        allowRestart={false}
      >
        <Screens lang={locale?.lang} {...{ contest, isPlaying, isLow }}>
          {children}
        </Screens>
        {info && list && (
          <Ranking rules={info.rules} labels={own} {...{ list, showMore, locale, tileSet }} />
        )}
      </Game2048>
    )
  },
)
