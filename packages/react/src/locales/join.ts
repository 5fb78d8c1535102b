import type { AllLabels } from '../labels'

type Joined<Parts> = Parts extends [infer First, ...infer Rest] ? First & Joined<Rest> : unknown

/**
 * A language's labels, from the files of its topics. Each call is marked as pure, so a bundler
 * drops the languages that a host does not import. It would have to keep a spread.
 */
export function join<Parts extends Partial<AllLabels>[]>(...parts: Parts): Joined<Parts> {
  return Object.assign({}, ...parts)
}
