import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inRoot } from '../root'
import { readPage, type Found, type Page } from './page'

function faultOf(page: Page, link: string): string | undefined {
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(link)) return
  const [file = '', anchor] = link.split('#').map(decodeURIComponent)
  const from = file.startsWith('/') ? inRoot() : dirname(page.path)
  const target = file ? join(from, file) : page.path
  if (!existsSync(target)) return `The link to ${link} leads to no file.`
  if (anchor && target.endsWith('.md') && !readPage(target).anchors.has(anchor)) {
    return `The link to ${link} leads to no heading.`
  }
}

/** The relative links of a page that lead nowhere. */
export function brokenLinks(page: Page): Found[] {
  return page.links.flatMap(({ text: link, line }) => {
    const text = faultOf(page, link)
    return text ? [{ text, line }] : []
  })
}
