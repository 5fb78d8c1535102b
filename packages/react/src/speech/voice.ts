/** Messages closer together than this are a burst, of which the first and last are spoken. */
const QUIET_MS = 300

/** Speaks through one live region, at a pace that a listener can follow. */
export interface Voice {
  /** `news` goes before the text, and is spoken even if a burst drops the text. */
  say(text: string, news?: string): void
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
    say(text, news) {
      if (!region) return
      if (news) unspoken.add(news)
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
