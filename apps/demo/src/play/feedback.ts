// Sound and vibration, fetched once a player has turned one on. The tones are made here.
import type { GameEvent } from '@2048/react'
import { levelOf } from '@2048/react/core'
import { settings } from '../settings/settings'

interface Feedback {
  /** Played one after another, in semitones from middle C. */
  notes: number[]
  volume: number
  /** Milliseconds of vibration and of rest, in turn. */
  vibration: number[]
}

const MIDDLE_C_HZ = 261.63
const NOTE_GAP_SECONDS = 0.09
const NOTE_SECONDS = 0.22
/** Any two notes of this scale sound well together, however fast the merges come. */
const PENTATONIC = [0, 2, 4, 7, 9]

function noteOf(level: number): number {
  return 12 * Math.floor(level / PENTATONIC.length) + PENTATONIC[level % PENTATONIC.length]! - 5
}

function feedbackOf(event: GameEvent): Feedback | undefined {
  switch (event.type) {
    case 'move': {
      if (!event.merged.length) return { notes: [-17], volume: 0.05, vibration: [] }
      const highest = Math.max(...event.merged.map(({ value }) => value))
      return {
        notes: [noteOf(levelOf(highest, event.game.options))],
        volume: 0.14,
        vibration: [12],
      }
    }
    case 'blocked':
      return { notes: [-22], volume: 0.08, vibration: [6, 40, 6] }
    case 'power-up':
    case 'earned':
      return { notes: [12, 19], volume: 0.1, vibration: [20] }
    case 'win':
      return { notes: [7, 12, 16, 19, 24], volume: 0.16, vibration: [40, 50, 40, 50, 120] }
    case 'over':
      return { notes: [4, 0, -3, -8], volume: 0.12, vibration: [150] }
  }
}

let audio: AudioContext | undefined

function sound({ notes, volume }: Feedback): void {
  audio ??= new AudioContext()
  // A browser suspends it until the player has acted, and when the page has been in the background.
  void audio.resume()
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS
    const frequency = MIDDLE_C_HZ * 2 ** (note / 12)
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency })
    const level = new GainNode(audio, { gain: 0 })
    level.gain.setValueAtTime(0, start)
    level.gain.linearRampToValueAtTime(volume, start + 0.008)
    level.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS)
    tone.connect(level).connect(audio.destination)
    tone.start(start)
    tone.stop(start + NOTE_SECONDS)
  }
}

/** Autoplay's moves are silent, since it may make hundreds a second. */
export function giveFeedback(event: GameEvent): void {
  const feedback = !event.autoplay && feedbackOf(event)
  if (!feedback) return
  const chosen = settings.get()
  if (chosen.sound) sound(feedback)
  if (chosen.vibration && feedback.vibration.length) navigator.vibrate?.(feedback.vibration)
}
