import { KEY_HEADER, type Overview } from '@2048/core/internal'
import {
  forwardRef,
  useCallback,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react'
import {
  addressOf,
  checkUrl,
  createServer,
  failure,
  type Reply,
  type Server,
} from '../contest/server'
import { CAPTION, WRAPPING_ROW } from '../contest/styles'
import { ACCENT, STACK } from '../inline-styles'
import { listen } from '../listen'
import type { Send } from './Card'
import { Door, LiveRounds, Results, TermsForm } from './controls'
import { OnPhone } from './OnPhone'
import { Page, useLook, type PageProps } from './Page'
import { Players } from './Players'
import { Trouble } from './Trouble'
import { useAnswer } from './use-answer'
import { useNow } from './use-now'

/** The props of `Organiser`. Children show at its foot. */
export interface OrganiserProps extends PageProps {
  /** The players' page. With it, the organiser gets a link there. */
  address?: string
  /** The page that shows `ContestScreen`. With it, the organiser gets a link there. */
  screenAddress?: string
}

const POLL_MS = 1000

const LINK: CSSProperties = { padding: '12px 0', color: ACCENT, fontWeight: 600 }
const COLUMN: CSSProperties = { ...STACK, alignContent: 'start', minWidth: 0 }

/** A browser sends no `#` part to any server, so the key stays out of every log. */
function keyHeaders(): Record<string, string> {
  const key = location.hash.slice(1)
  return key ? { [KEY_HEADER]: key } : {}
}

/** A link cannot carry the key, so the file is fetched and then saved. */
async function download(url: string): Promise<Reply<true>> {
  const file = await fetch(addressOf(url, '/organiser/scores.csv'), { headers: keyHeaders() })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined)
  if (!file?.type.startsWith('text/csv')) return { failure: failure() }
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: 'scores.csv' }).click()
  // Safari reads the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return { value: true }
}

interface DeskProps extends Pick<OrganiserProps, 'url' | 'title' | 'address' | 'screenAddress'> {
  server: Server
  overview: Overview
  send: Send
  root: RefObject<Element | null>
}

function Desk({
  url,
  title,
  address,
  screenAddress,
  server,
  overview,
  send,
  root,
}: DeskProps): ReactElement {
  const { labels } = useLook()
  const now = useNow(server, overview)
  const links = [
    [address, labels.playersPage],
    [screenAddress, labels.bigScreen],
  ]
  return (
    <>
      <div style={{ ...WRAPPING_ROW, gap: '0 20px' }}>
        <div style={{ flex: '1 1 240px' }}>
          <div style={CAPTION}>{labels.organiser}</div>
          <h1
            style={{
              margin: 0,
              color: 'inherit',
              font: 'inherit',
              fontSize: 26,
              fontWeight: 800,
              lineHeight: 1.2,
              overflowWrap: 'anywhere',
            }}
          >
            {title ?? overview.title ?? '2048'}
          </h1>
        </div>
        {links.map(
          ([href, text], index) =>
            href && (
              <a key={index} href={href} target="_blank" rel="noreferrer" style={LINK}>
                {text}
              </a>
            ),
        )}
      </div>
      <div style={{ ...WRAPPING_ROW, alignItems: 'start', gap: 12 }}>
        <div style={{ ...COLUMN, flex: '1 1 240px' }}>
          {overview.live && <LiveRounds {...{ overview, send, now }} />}
          <Door {...{ overview, send, now }} />
          <Results send={send} download={() => download(url)} />
        </div>
        <div style={{ ...COLUMN, flex: '6 1 400px' }}>
          <Players {...{ server, overview, send, root }} />
        </div>
        <div style={{ ...COLUMN, flex: '1 1 240px' }}>
          <TermsForm {...{ overview, send }} />
          {location.hash && <OnPhone />}
        </div>
      </div>
    </>
  )
}

/** The organiser's page: the players and their rounds, the contest's terms, live rounds and the export. */
export const Organiser = /* @__PURE__ */ forwardRef<HTMLDivElement, OrganiserProps>(
  function Organiser({ url, title, address, screenAddress, children, ...props }, ref) {
    checkUrl(url)
    const root = useRef<HTMLDivElement>(null)
    useImperativeHandle(ref, () => root.current!, [])
    const server = useMemo(() => createServer(url, keyHeaders), [url])
    const ask = useCallback(() => server.ask<Overview>('/organiser'), [server])
    const answer = useAnswer(ask, POLL_MS, root)
    const { value: overview, refresh, replace } = answer
    // Pasting the whole address over one without its key does not load the page again.
    useEffect(() => listen(window, ['hashchange'], refresh), [refresh])

    const send: Send = async (path, content = {}) => {
      const reply = await server.ask<Overview>(`/organiser${path}`, 'POST', content)
      if (reply.value) replace(reply.value)
      return reply
    }

    return (
      <Page {...props} root={root} rules={overview?.rules}>
        <Trouble reply={answer} place={{ position: 'sticky', top: 0 }} />
        {overview && (
          <Desk
            key={url}
            {...{ url, title, address, screenAddress, server, overview, send, root }}
          />
        )}
        {children}
      </Page>
    )
  },
)
