import { forwardRef } from 'react'
import { useGame2048 } from '../headless/use-game-2048'
import { withAsChild } from '../components/as-child'
import { Button, type ButtonProps } from '../components/Button'
import { Findings } from './Findings'
import { useReview, type ReviewOptions } from './use-review'
import { useSolver } from './use-solver'

const Plain = /* @__PURE__ */ forwardRef<HTMLButtonElement, ReviewOptions & ButtonProps>(
  function Review({ effort, game, children, onClick, ...props }, ref) {
    const { labels } = useSolver('Review')
    const review = useReview({ effort, game })
    const played = useGame2048((state) => (game ?? state.game).moveCount > 0)
    const running = review.status === 'running'

    return (
      <>
        <Button
          // A child of the host's keeps its name, so it needs a pressed state.
          aria-pressed={props.as && running}
          {...props}
          ref={ref}
          kind="review"
          data-running={running ? '' : undefined}
          action={running ? review.stop : review.start}
          available={played}
          onClick={(event) => {
            onClick?.(event)
            // The second click of a double one would stop what the first began.
            if (running && event.detail > 1) event.preventDefault()
          }}
        >
          {running && !props.as ? labels.stopReview : (children ?? labels.review)}
        </Button>
        <Findings review={review} />
      </>
    )
  },
)

/**
 * A button that reviews the game, followed by the `Findings`. The element's props and the ref go
 * to the button.
 */
export const Review = /* @__PURE__ */ withAsChild(Plain)
