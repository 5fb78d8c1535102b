import { move } from '@2048/core'
import { expect, test, vi } from 'vitest'
import { allOf, browser, byHeader, muteLog, openContest, refusal, TWO_WAYS } from '../test/contests'
import { stopTime } from '../test/databases'

const fields = {
  email: { type: 'email', label: 'E-mail' },
  consent: { type: 'checkbox', label: 'I accept the terms' },
  team: { type: 'text', label: 'Team', optional: true },
}
const filled = { email: 'ann@brand.example', consent: true }

test.each([
  [{ email: undefined }, 'missing'],
  [{ email: ' ' }, 'missing'],
  [{ email: 'ann@brand' }, 'malformed'],
  [{ email: 'ann lee@brand.example' }, 'malformed'],
  [{ email: ['ann@brand.example'] }, 'malformed'],
  [{ email: `${'a'.repeat(250)}@brand.example` }, 'too-long'],
  [{ consent: false }, 'missing'],
  [{ consent: 'false' }, 'malformed'],
  [{ team: 'x'.repeat(201) }, 'too-long'],
  [{ team: 'a\0' }, 'malformed'],
])('the field %o is refused by name, and nobody joins', async (change, reason) => {
  const ann = browser(openContest({ fields }).fetch)
  const [field] = Object.keys(change)
  expect(await ann.start('Ann', { ...filled, ...change })).toMatchObject({
    code: 'invalid-field',
    field,
    reason,
  })
  expect(await ann.me()).toBe(null)
})

test('fields are asked once, and reach the reward and the export alone', async () => {
  const reward = vi.fn(({ topTile }) => (topTile >= 8 ? 'VOUCHER-1' : null))
  const contest = openContest({ rules: TWO_WAYS, fields, reward })
  const [ann, bo] = [browser(contest.fetch), browser(contest.fetch)]
  expect((await ann.info()).fields).toEqual(fields)
  const first = await ann.finish('left', 'Ann', {
    ...filled,
    email: '\u202a ann@brand.example ',
    admin: true,
  })
  expect(first.info.me).toMatchObject({ reward: null, rewardPending: false, needsFields: false })
  expect((await ann.finish('up', undefined, { email: 'other@brand.example' })).info.me.reward).toBe(
    'VOUCHER-1',
  )
  await ann.finish('up')
  expect(await ann.me()).toMatchObject({ reward: 'VOUCHER-1', canLeave: false })
  expect(refusal(await ann.ask('POST', '/player/leave'))).toBe('403 not-allowed')

  const [score] = await allOf(contest.scores())
  const values = { ...filled, team: '' }
  expect(score).toMatchObject({ fields: values, reward: 'VOUCHER-1' })
  const player = { id: score.playerId, name: 'Ann' }
  expect(reward.mock.calls).toEqual([
    [{ player, fields: values, score: 4, topTile: 4 }],
    [{ player, fields: values, score: 8, topTile: 8 }],
  ])

  for (const path of ['/', '/scores', '/screen', '/live']) await bo.ask('GET', path)
  expect(bo.heard.join()).not.toContain('VOUCHER')
  for (const secret of [filled.email, player.id])
    expect([ann.heard, bo.heard].join()).not.toContain(secret)
})

test('a player who joined before there were fields is asked before their next try', async () => {
  const before = openContest({ rules: TWO_WAYS, player: byHeader })
  await browser(before.fetch, { 'x-user': 'ann' }).finish('up')
  const { fetch } = openContest({ id: before.id, rules: TWO_WAYS, player: byHeader, fields })
  const ann = browser(fetch, { 'x-user': 'ann' })
  expect((await ann.me()).needsFields).toBe(true)
  expect(refusal(await ann.start())).toBe('400 invalid-field')
  expect((await ann.start(undefined, filled)).me.needsFields).toBe(false)
})

test('a round whose time ran out unseen is rewarded at the next visit', async () => {
  const wait = await stopTime()
  const ann = browser(openContest({ rules: TWO_WAYS, timeLimit: 60, reward: () => 'A mug' }).fetch)
  await ann.send(move(await ann.deal('Ann'), 'up'))
  expect((await ann.me()).reward).toBe(null)
  await wait(65)
  expect((await ann.me()).reward).toBe('A mug')
})

test.each([() => Promise.reject(new Error('secret')), () => ({ voucher: 'secret' })])(
  'a reward that fails costs no score, and is asked again',
  async (fail) => {
    const log = muteLog()
    const reward = vi.fn(() => 'A mug').mockImplementationOnce(fail)
    const ann = browser(openContest({ rules: TWO_WAYS, reward }).fetch)
    expect((await ann.finish('up', 'Ann')).info.me).toMatchObject({
      best: 8,
      reward: null,
      rewardPending: true,
    })
    expect(await ann.me()).toMatchObject({ reward: 'A mug', rewardPending: false })
    expect(log).toHaveBeenCalledOnce()
    expect(ann.heard.join()).not.toContain('secret')
  },
)

test('racing processes ask once, and after one that seemed to crash the first stored text stays', async () => {
  const wait = await stopTime()
  let answerLate
  const slow = vi.fn(() => new Promise((resolve) => (answerLate = resolve)))
  const quick = vi.fn(() => 'Second')
  const contest = openContest({ rules: TWO_WAYS, reward: slow })
  const here = browser(contest.fetch)
  const there = browser(
    openContest({ id: contest.id, rules: TWO_WAYS, reward: quick }).fetch,
    here.jar,
  )
  const finished = here.finish('up', 'Ann')
  await vi.waitUntil(() => answerLate, 30_000)
  expect((await there.me()).rewardPending).toBe(true)
  expect(quick).not.toHaveBeenCalled()

  await wait(60)
  expect((await there.me()).reward).toBe('Second')
  answerLate('First')
  expect((await finished).info.me.reward).toBe(null)
  expect((await here.me()).reward).toBe('Second')
  expect([slow.mock.calls.length, quick.mock.calls.length]).toEqual([1, 1])
})
