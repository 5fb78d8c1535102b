import { useRef, type ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { isLastSeconds, secondsLeft } from '../controller/view'
import { useBeforePaint } from '../use-before-paint'
import { describeChange, describeEarned, describeOutcome } from './describe'

/** Messages closer together than this are a burst, of which the first and last are spoken. */
const QUIET_MS = 300

/** Speaks through one live region, at a pace that a listener can follow. */
export interface Voice {
  /** `notice` goes before the text, and is spoken even if a burst drops the text. */
  say(text: string, notice?: string): void
  /** Sets the live region, and returns what unsets it. */
  attach(region: HTMLElement): () => void
}

export function createVoice(): Voice {
  let region: HTMLElement | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let lastAt = -QUIET_MS
  const unspoken = new Set<string>()

  function speak(text: string): void {
    const whole = [...unspoken, text].join(' ').trim()
    unspoken.clear()
    // A screen reader stays silent if the text is unchanged, so a repeat gains a blank.
    region!.textContent = whole === region!.textContent ? `${whole}\xa0` : whole
  }

  return {
    say(text, notice) {
      if (!region) return
      if (notice) unspoken.add(notice)
      clearTimeout(timer)
      if (!text && !unspoken.size) return
      const now = performance.now()
      if (now - lastAt >= QUIET_MS) speak(text)
      else timer = setTimeout(speak, QUIET_MS, text)
      lastAt = now
    },
    attach(element) {
      region = element
      return () => {
        region = undefined
        clearTimeout(timer)
      }
    },
  }
}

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
