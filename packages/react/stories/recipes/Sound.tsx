import { Board2048, type GameEvent } from '@2048/react'
import '@2048/react/styles.css'
import { useState } from 'react'

let audio: AudioContext | undefined

/** Plays notes one after another. Each is a number of semitones above A3. */
function play(notes: number[]) {
  // A browser allows sound once the player has acted, so the context waits for the first event.
  audio ??= new AudioContext()
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * 0.09
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 220 * 2 ** (note / 12) })
    const volume = new GainNode(audio)
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.25)
    tone.connect(volume).connect(audio.destination)
    tone.start(start)
    tone.stop(start + 0.25)
  }
}

function cueFor(event: GameEvent): { notes: number[]; buzz: number[] } | undefined {
  switch (event.type) {
    case 'move': {
      // The higher the tile, the higher the note.
      const notes = event.merged.map((tile) => 2 * Math.log2(tile.value))
      return notes.length ? { notes, buzz: [12] } : undefined
    }
    case 'blocked':
      return { notes: [-10], buzz: [30] }
    case 'win':
      return { notes: [12, 16, 19, 24], buzz: [40, 40, 120] }
    case 'over':
      return { notes: [3, 0, -5], buzz: [200] }
  }
}

export function Sound() {
  const [isOn, setOn] = useState(true)

  function onEvent(event: GameEvent) {
    const cue = isOn && cueFor(event)
    if (!cue) return
    play(cue.notes)
    // Safari has no `vibrate`.
    navigator.vibrate?.(cue.buzz)
  }

  return (
    <Board2048 startTiles={10} onEvent={onEvent}>
      <label style={{ display: 'flex', alignItems: 'center' }}>
        <input type="checkbox" checked={isOn} onChange={(event) => setOn(event.target.checked)} />
        Sound and vibration
      </label>
    </Board2048>
  )
}
