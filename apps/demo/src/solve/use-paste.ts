import { fromText } from '../lab/draft'
import { useWindowEvent } from '../site/use-window-event'
import { openFile, refuse, replaceBoard } from './store'

function paste(event: ClipboardEvent): void {
  if (event.defaultPrevented || !event.clipboardData) return
  const [file] = event.clipboardData.files
  const draft = fromText(event.clipboardData.getData('text'))
  const words = draft.cells.flat()
  const hasNumbers = words.length > 1 && words.some((word) => /^\d+$/.test(word))
  const isBoard = !!draft.game || (draft.grid ? words.length > 1 : hasNumbers)
  // In a field, anything short of a whole board is a piece of what is being typed there.
  const isInField = (event.target as Element).matches?.('input, textarea')
  if (isInField && !(isBoard && (draft.game || draft.cells.length > 1))) return

  event.preventDefault()
  if (isBoard) replaceBoard(draft)
  else if (file) void openFile(file)
  else refuse(`What you pasted is not a board. ${draft.fault?.message ?? 'It is a single cell.'}`)
}

/** Reads a board that is pasted anywhere on the page. */
export function usePaste(): void {
  useWindowEvent('paste', paste)
}
