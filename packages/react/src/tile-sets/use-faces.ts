import type { GameOptions } from '@2048/core'
import {
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type RefObject,
} from 'react'
import { facesByValue, inkOf, schemeOf, textOf, type TileFace, type TileSet } from './tile-set'

/** A face as it can be shown now. */
export interface ShownFace extends TileFace {
  /** Absent while the picture is missing. */
  image?: string
  text: string
  /** For the tile's element. */
  style?: CSSProperties
}

/** By the value of their tile. */
export type Faces = ReadonlyMap<number, ShownFace>

/** How long a tile may stand blank before its name stands in for a slow picture. */
const PATIENCE_MS = 1000

/** Loads the set's pictures before any tile needs them. Returns which ones failed or are late. */
function useMissing(images: string[], root: RefObject<Element | null>): Record<string, boolean> {
  const [missing, setMissing] = useState<Record<string, boolean>>({})
  // Compared as text, since a host may build its set anew in each render.
  const wanted = useMemo(() => JSON.stringify(images), [images])

  useEffect(() => {
    const loads = (JSON.parse(wanted) as string[]).map((src) => {
      const mark = (isMissing: boolean): void => {
        clearTimeout(timer)
        setMissing((all) => (!all[src] === !isMissing ? all : { ...all, [src]: isMissing }))
      }
      const timer = setTimeout(mark, PATIENCE_MS, true)
      // While a document holds a picture, a new <img> of it shows at once, cached or not.
      const picture = root.current!.ownerDocument.createElement('img')
      picture.onload = () => mark(false)
      picture.onerror = () => mark(true)
      picture.src = src
      return () => {
        clearTimeout(timer)
        picture.onload = picture.onerror = null
      }
    })
    return () => loads.forEach((stop) => stop())
  }, [wanted, root])
  return missing
}

const never = (): (() => void) => () => {}

/** The faces of a game's `tileSet`, if it has one. A bad set throws. */
export function useFaces(
  tileSet: TileSet | undefined,
  merge: GameOptions['merge'],
  root: RefObject<Element | null>,
  lang?: string,
): Faces | undefined {
  const given = useMemo(
    () => [...facesByValue(tileSet ?? [], { merge }, lang)],
    [tileSet, merge, lang],
  )
  const images = useMemo(() => given.flatMap(([, { image }]) => image || []), [given])
  const missing = useMissing(images, root)
  // A strict CSP refuses a style in a server's HTML, so the colours wait for the browser.
  const isStyled = useSyncExternalStore(
    never,
    () => !!tileSet,
    () => false,
  )

  return useMemo(() => {
    if (!given.length) return
    return new Map(
      given.map(([value, face]) => {
        const { image, background } = face
        const style = {
          '--_fill': background,
          '--_ink': inkOf(face),
          colorScheme: schemeOf(face),
        } as CSSProperties
        const shown: ShownFace = {
          ...face,
          text: textOf(face),
          image: missing[image!] ? undefined : image,
          style: isStyled ? style : undefined,
        }
        return [value, shown]
      }),
    )
  }, [given, missing, isStyled])
}
