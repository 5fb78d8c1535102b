import { defineElement } from './element'

// A server may import the file, and a page may load it twice.
if (typeof customElements !== 'undefined' && !customElements.get('board-2048')) defineElement()
