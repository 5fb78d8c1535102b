import { forwardRef, useRef, type MouseEvent } from 'react'
import { useGameContext } from '../page/context'
import { withAsChild } from '../components/as-child'
import type { ButtonProps } from '../components/Button'
import { drawResult, TITLE } from './picture'

function download(file: File, page: Document): void {
  const href = URL.createObjectURL(file)
  Object.assign(page.createElement('a'), { href, download: file.name }).click()
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

/** Whether the system's share sheet opened. A player who closes it wants no download either. */
async function openSheet(data: ShareData): Promise<boolean> {
  if (!navigator.canShare?.(data)) return false
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  )
}

/** Any other prop goes to the `<button>`. */
interface ShareProps extends ButtonProps {
  /** The heading of the picture. Default "2048". */
  title?: string
  /** An address that is written on the picture, such as that of your page. */
  url?: string
}

/** The button without `asChild`. Unlike the others, it works in a read-only game too. */
export const Share = /* @__PURE__ */ forwardRef<HTMLButtonElement, ShareProps>(function ShareButton(
  { as: Element = 'button', title, url, onClick, children, ...props },
  ref,
) {
  const { getApi, announce, labels, formatNumber, faces, surface } = useGameContext('ShareButton')
  const isBusy = useRef(false)

  async function share(button: HTMLElement): Promise<void> {
    const { game } = getApi()
    const scope = surface.board ?? button
    const isRtl = getComputedStyle(scope).direction === 'rtl'
    const picture = await drawResult(game, {
      faces,
      title,
      url,
      labels,
      formatNumber,
      isRtl,
      scope,
    })
    const heading = title || TITLE
    const name = `${heading.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').slice(0, 60)}-${game.score}.png`
    const file = new File([picture], name, { type: picture.type })
    // Some apps on an iPhone drop a file that comes with text or a link.
    if (await openSheet({ files: [file] })) return
    download(file, button.ownerDocument)
    announce(labels.pictureSaved)
  }

  return (
    <Element
      type="button"
      {...props}
      ref={ref}
      data-2048="share"
      onClick={(event: MouseEvent<HTMLButtonElement>) => {
        onClick?.(event)
        if (event.defaultPrevented || isBusy.current || !getApi().ready) return
        isBusy.current = true
        void share(event.currentTarget).finally(() => (isBusy.current = false))
      }}
    >
      {children ?? labels.share}
    </Element>
  )
})

/** Hands a picture of the game to the system's share sheet, or downloads it where there is none. */
export const ShareButton = /* @__PURE__ */ withAsChild(Share)
