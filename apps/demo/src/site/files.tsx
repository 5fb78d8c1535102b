// Files from the visitor's device, and to it.
import { useRef, type ComponentProps, type ReactElement } from 'react'
import { Button } from './Button'

interface FileButtonProps extends ComponentProps<'button'> {
  accept?: string
  multiple?: boolean
  /** Gets one file or more. */
  onPick(files: File[]): void
}

export function FileButton({ accept, multiple, onPick, ...props }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button {...props} onClick={() => picker.current!.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onPick([...target.files])
          // So that the same file can be picked again.
          target.value = ''
        }}
      />
    </>
  )
}

/** Safari reads the file only once the visitor has agreed to the download. */
const DOWNLOAD_MS = 60_000

export function download(file: File): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: file.name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}
