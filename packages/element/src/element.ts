import type { Game2048Props, GameApi } from '@2048/react'
import { ATTRIBUTES, withAttributes } from './attributes'
import styles from './element.css?inline'
import type { Board2048Element } from './types'
import { createView } from './view'

/** A constructed sheet passes a strict Content-Security-Policy, which a `<style>` does not. */
function sheetFor(page: Document): CSSStyleSheet {
  const sheet = new (page.defaultView ?? window).CSSStyleSheet()
  sheet.replaceSync(styles)
  return sheet
}

/** The class is made in here because a server has no `HTMLElement` to extend. */
export function defineElement(): void {
  class BoardElement extends HTMLElement implements Board2048Element {
    static observedAttributes = ATTRIBUTES

    #root = this.attachShadow({ mode: 'open' })
    #view = createView(this.#root, (detail) => {
      this.dispatchEvent(new CustomEvent('game-event', { detail, bubbles: true, composed: true }))
    })
    #props: Game2048Props = {}
    #stale = false
    #updating = false

    constructor() {
      super()
      // Set before the upgrade, `props` is a plain property that would hide the accessor.
      if (Object.hasOwn(this, 'props')) {
        const { props } = this
        Reflect.deleteProperty(this, 'props')
        this.props = props
      }
    }

    get props(): Game2048Props {
      return this.#props
    }

    set props(props: Game2048Props | null | undefined) {
      this.#props = props ?? {}
      this.#updateSoon()
    }

    get api(): GameApi | null {
      if (!this.isConnected) return null
      this.#update()
      return this.#view.api
    }

    connectedCallback(): void {
      // A move to another document empties the list.
      if (!this.#root.adoptedStyleSheets.length) {
        this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)]
      }
      this.#updateSoon()
      this.#update()
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then.
      queueMicrotask(() => {
        if (!this.isConnected) this.#view.rest()
      })
    }

    attributeChangedCallback(): void {
      this.#updateSoon()
    }

    /** Changes that are made together deal one game, not one each. */
    #updateSoon(): void {
      this.#stale = true
      queueMicrotask(() => this.#update())
    }

    #update(): void {
      // A host's callback may read `api` in the middle of an update.
      if (!this.#stale || !this.isConnected || this.#updating) return
      this.#stale = false
      this.#updating = true
      this.#view.show(() => withAttributes(this, this.#props))
      this.#updating = false
    }
  }

  customElements.define('board-2048', BoardElement)
}
