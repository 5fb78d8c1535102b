import { deserialize, type Game } from '@2048/core'

/** How long an answer may take before the request counts as failed. */
const PATIENCE_MS = 10_000
/** Browsers let no larger request outlive its page. */
const KEEPALIVE_LENGTH = 60_000

export interface Refusal {
  code: string
  message: string
  /** The round's code as the server has it. */
  current?: string
}

/** With neither a `value` nor a `refusal`, the request failed in a way that asking again may mend. */
export interface Reply<T> {
  value?: T
  refusal?: Refusal
  /** How far the server's clock is ahead of ours, to a second or so. */
  ahead?: number
}

/** Asks a contest's server. It never rejects. */
export async function ask<T>(
  url: string,
  path: string,
  method: string = 'GET',
  content?: object,
): Promise<Reply<T>> {
  const body = content && JSON.stringify(content)
  try {
    const response = await fetch(url.replace(/\/+$/, '') + path || '/', {
      method,
      body,
      headers: body ? { 'content-type': 'application/json' } : {},
      keepalive: !!body && body.length < KEEPALIVE_LENGTH,
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    if (response.status >= 500) return {}
    const answer = (await response.json()) as T & Refusal
    if (!response.ok) return { refusal: answer }
    return { value: answer, ahead: Date.parse(response.headers.get('date')!) - Date.now() || 0 }
  } catch {
    // The network failed, or what answered was not the contest, such as a hotel's sign-in page.
    return {}
  }
}

/** The game of a code that the server or an earlier page has given, if it opens. */
export function openCode(code: string = ''): Game | undefined {
  const opened = deserialize(code)
  return opened.ok ? opened.value : undefined
}
