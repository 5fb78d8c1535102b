import { useRef, type ReactElement } from 'react'
import { useGameContext } from '../bindings/context'
import { isLastSeconds, secondsLeft } from '../controller/view'
import { useBeforePaint } from '../use-before-paint'
import { describeChange, describeEarned, describeOutcome } from './describe'
import type { Voice } from './voice'

/** The game's one live region. */
export function Announcer({ voice }: { voice: Voice }): ReactElement {
  const { controller, labels } = useGameContext('Announcer')
  const region = useRef<HTMLDivElement>(null)

  useBeforePaint(() => voice.attach(region.current!), [voice])
  useBeforePaint(
    () =>
      controller.listen((event) => {
        const { state } = controller.store.getState()
        if (event.type === 'shown') {
          voice.say(describeChange(event, state, labels), describeEarned(event, state, labels))
        } else if (event.type === 'refused') {
          voice.say(describeOutcome(state, labels) || labels.blocked(event.direction))
        } else if (event.type === 'picking' && !event.kind) voice.say(labels.cancelled)
      }),
    [controller, voice, labels],
  )
  useBeforePaint(
    () =>
      controller.store.subscribe(({ state }, before) => {
        if (!isLastSeconds(state) || isLastSeconds(before.state)) return
        voice.say('', labels.secondsLeftIs(secondsLeft(state)!))
      }),
    [controller, voice, labels],
  )

  return <div ref={region} data-2048="announcer" role="status" aria-live="polite" />
}
