import { readFileSync } from 'node:fs'
import GithubSlugger from 'github-slugger'
import { marked, type Token } from 'marked'

/** A piece of a page, and the line on which it starts, counted from 1. */
export interface Found {
  text: string
  line: number
}

export interface Page {
  path: string
  /** The `ts` and `tsx` blocks. */
  samples: (Found & { extension: string })[]
  /** The blocks that name a file after their language, as in ` ```js game.test.js `. */
  files: Map<string, string>
  /** The targets of links and images. */
  links: Found[]
  anchors: Set<string>
}

function plainText(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if ('tokens' in token && token.tokens) return plainText(token.tokens)
      return token.type !== 'html' && 'text' in token ? (token.text as string) : ''
    })
    .join('')
}

function attributes(html: string, names: string): string[] {
  const pattern = new RegExp(`\\s(?:${names})=["']([^"']*)`, 'g')
  return [...html.matchAll(pattern)].map(([, value]) => value!)
}

/** Reads a Markdown file as GitHub would. */
export function readPage(path: string): Page {
  const source = readFileSync(path, 'utf8').replaceAll('\r\n', '\n')
  const page: Page = { path, samples: [], files: new Map(), links: [], anchors: new Set() }
  const slugger = new GithubSlugger()

  // Tokens do not know their place, but they come in the order of the source.
  let offset = 0
  function lineOf({ raw }: Token): number {
    const start = raw.split('\n')[0]!
    offset = Math.max(offset, source.indexOf(start, offset))
    const line = source.slice(0, offset).split('\n').length
    offset++
    return line
  }

  void marked.walkTokens(marked.lexer(source), (token) => {
    if (token.type === 'heading') page.anchors.add(slugger.slug(plainText(token.tokens!)))
    else if (token.type === 'link' || token.type === 'image') {
      page.links.push({ text: token.href as string, line: lineOf(token) })
    } else if (token.type === 'html') {
      const line = lineOf(token)
      page.links.push(...attributes(token.raw, 'href|src|srcset').map((text) => ({ text, line })))
      for (const anchor of attributes(token.raw, 'id|name')) page.anchors.add(anchor)
    } else if (token.type === 'code') {
      const language = /^\w*/.exec((token.lang as string | undefined) ?? '')![0]
      const [, file] = (token.lang as string | undefined)?.split(' ') ?? []
      if (file?.includes('.')) page.files.set(file, token.text as string)
      const extension = language === 'typescript' ? 'ts' : language
      if (extension !== 'ts' && extension !== 'tsx') return
      page.samples.push({ text: token.text as string, line: lineOf(token) + 1, extension })
    }
  })
  return page
}
