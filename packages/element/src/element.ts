import { suppliedLeft } from '@2048/core/internal'
import type { GameApi } from '@2048/react'
import { serialize } from '@2048/react/core'
import { attributeOf, reflecting, withAttributes, type Attributes } from './attributes'
import styles from './element.css?inline'
import { createView, type Content } from './view'

/** A constructed sheet passes a strict Content-Security-Policy, which a `<style>` does not. */
function sheetFor(page: Document): CSSStyleSheet {
  const sheet = new (page.defaultView ?? window).CSSStyleSheet()
  sheet.replaceSync(styles)
  return sheet
}

/** Defines a custom element that shows `content`, with the props that its attributes and `props` give. */
export function defineElement<Props extends object>(
  tag: string,
  attributes: Attributes,
  content: Content<Props>,
): void {
  // A server may import the file, and a page may load it twice.
  if (typeof customElements === 'undefined' || customElements.get(tag)) return

  class GameElement extends HTMLElement {
    static observedAttributes = Object.keys(attributes).map(attributeOf)

    #root = this.attachShadow({ mode: 'open' })
    #view = createView(this.#root, content)
    #props: object = {}
    #stale = false
    #updating = false

    constructor() {
      super()
      // Set before the upgrade, a property is a plain one that would hide the accessor.
      for (const name of ['props', ...Object.keys(attributes)]) {
        if (!Object.hasOwn(this, name)) continue
        const value: unknown = Reflect.get(this, name)
        Reflect.deleteProperty(this, name)
        Reflect.set(this, name, value)
      }
    }

    get props(): object {
      return this.#props
    }

    set props(props: object | null | undefined) {
      this.#props = props ?? {}
      this.#updateSoon()
    }

    get api(): GameApi | null {
      if (!this.isConnected) return null
      this.#update()
      return this.#view.api
    }

    get code(): string | null {
      const { api } = this
      // A contest's round has no code until it is over.
      return api?.ready && suppliedLeft(api.game) === undefined ? serialize(api.game) : null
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

    /** The game's listeners are on the window that it has left. They start again as it connects. */
    adoptedCallback(): void {
      this.#view.rest()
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
      this.#view.show(() => withAttributes(this, attributes, this.#props))
      this.#updating = false
    }
  }

  for (const [prop, format] of Object.entries(attributes)) {
    Object.defineProperty(GameElement.prototype, prop, reflecting(prop, format))
  }
  customElements.define(tag, GameElement)
}
