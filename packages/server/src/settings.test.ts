import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createContest } from '.'

const email = { type: 'email', label: 'E-mail' }

test.each([
  [{ id: undefined }, 'id must be some text'],
  [{ tries: 0 }, 'tries must be a whole number from 1'],
  [{ timeLimit: '60' }, 'timeLimit must be a number'],
  [{ closes: '2030-01-01' }, 'closes must be a valid Date'],
  [{ opens: new Date(NaN) }, 'opens must be a valid Date'],
  [{ opens: new Date(2), closes: new Date(1) }, 'closes must be later than opens'],
  [{ rules: { seed: 1 } }, 'without a seed'],
  [{ rules: { size: 99 } }, 'size must be'],
  [{ basePath: 'api' }, 'basePath must be a path'],
  [{ database: 'mysql://user:secret@127.0.0.1/db' }, /SQLite file, or a postgres:\/\/ address\.$/],
  [{ trys: 3 }, '"trys" is no option'],
  [{ origins: 'https://brand.example' }, 'origins must be a list'],
  [{ origins: ['*'] }, 'origins must be a list'],
  [{ origins: ['brand.example'] }, 'origins must be a list'],
  [{ origins: ['https://brand.example/promo'] }, 'with no path'],
  [{ live: true }, 'live needs a timeLimit'],
  [{ organiser: true }, 'organiser must be a function'],
  [{ fields: { email: { type: 'phone', label: 'Phone' } } }, 'fields must be'],
  [{ fields: { email: { type: 'email' } } }, 'fields must be'],
  [{ fields: { email: { ...email, required: false } } }, 'fields must be'],
  [{ fields: [email] }, 'fields must be'],
  [
    { fields: Object.fromEntries(Array.from('abcdefghijk', (name) => [name, email])) },
    'at most 10',
  ],
  [{ fields: { name: email } }, 'a column of the export'],
])('%o is refused at once', (options, message) => {
  expect(() => createContest({ id: 'a', ...options })).toThrow(message)
})

test('no database is made in a folder that the next build deletes', () => {
  const database = 'site/.next/standalone/contest.db'
  expect(() => createContest({ id: 'a', database })).toThrow(/^database would be made in \.next/)
  expect(existsSync(database)).toBe(false)
})
