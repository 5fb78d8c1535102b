import { Board, Game2048, Overlay, RestartButton, Scores, UndoButton } from '@2048/react'

const BUTTON = 'h-11 cursor-pointer rounded-full px-5 font-semibold aria-disabled:opacity-40'

// Your app's entry imports app.css, which has the game's stylesheet in it.
export function Tailwind() {
  return (
    <main className="min-h-dvh bg-stone-50 p-4 font-sans dark:bg-stone-950">
      <Game2048 startTiles={6} className="mx-auto max-w-sm gap-4 scheme-light dark:scheme-dark">
        <Scores />
        <Board className="shadow-xl shadow-teal-900/25">
          <Overlay />
        </Board>
        <div className="flex justify-between">
          <UndoButton asChild>
            <button className={`${BUTTON} border border-current text-teal-800 dark:text-teal-200`}>
              Undo
            </button>
          </UndoButton>
          <RestartButton asChild>
            <button className={`${BUTTON} bg-teal-700 text-white hover:bg-teal-800`}>
              New game
            </button>
          </RestartButton>
        </div>
      </Game2048>
    </main>
  )
}
