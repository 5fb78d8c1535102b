// What the command says when it starts to serve.
import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import type { HostTerms, Moment } from '../state'
import type { Flags } from './flags'

export const DEFAULT_TITLE = '2048 contest'

export const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address)

/** Networks of containers, virtual machines and tunnels, which a phone in the room is not on. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|utun|tun|tailscale|wg)/i

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`

/** The addresses that other devices can open, the likeliest first. */
export function networkUrls({ address, port }: AddressInfo): string[] {
  if (isLoopback(address)) return []
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(address, port)]
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter((one) => one.family === 'IPv4' && !one.internal && !one.address.startsWith('169.254.'))
    .map((one) => urlOf(one.address, port))
}

export function describeAddresses(bound: AddressInfo, key: string): string[] {
  const { address, port } = bound
  const local = urlOf(isLoopback(address) ? address : '127.0.0.1', port)
  const [url = local, ...others] = networkUrls(bound)
  return [
    `The contest is at ${url}`,
    `The big screen is at ${url}screen`,
    `The organiser's page is at ${url}organiser#${key}`,
    'Keep that last address to yourself: whoever has it is the organiser.',
    ...others.map((other) => `On another of this computer's networks, the contest is at ${other}`),
    ...(isLoopback(address)
      ? ['Only this computer can open them. Add --host 0.0.0.0 to let phones in.']
      : []),
  ]
}

const dateOf = (time: number): string => new Date(time).toLocaleString()

/** What may not be as the organiser expects. `before` is how the contest stood until this start. */
export function describeSurprises(
  { id, terms }: Flags,
  before: Moment,
  moment: Moment,
  players: number,
): string[] {
  const { now, opens, closes, joining } = moment
  const notes: string[] = []
  if (players) {
    const title = before.title ?? DEFAULT_TITLE
    const renamed = before.title === moment.title ? '' : ' Only its title is new.'
    notes.push(
      `This goes on with "${title}" (--id ${id}), and keeps its ${players === 1 ? 'player' : `${players} players`} ` +
        `and their scores.${renamed} For a new contest, give another --id.`,
    )
  }
  for (const name of Object.keys(terms) as (keyof HostTerms)[]) {
    if (terms[name] === moment[name]) continue
    notes.push(
      `--${name} was changed on the organiser's page. That holds until the flag has another value.`,
    )
  }
  if (closes !== null && closes <= now) {
    notes.push(
      `Warning: it closed at ${dateOf(closes)}, so nobody can play. Give a later --closes, or open it on the organiser's page.`,
    )
  } else if (closes !== null && opens !== null && closes <= opens) {
    notes.push(
      `Warning: it closes before it opens at ${dateOf(opens)}. Give another --opens or --closes.`,
    )
  }
  if (!joining) notes.push("It takes no new players until you allow them on the organiser's page.")
  return notes
}
