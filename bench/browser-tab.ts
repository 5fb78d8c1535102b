import type { Browser, Page } from '@playwright/test'

/** Milliseconds of a page's main thread. */
export interface Cost {
  /** `TaskDuration`: by the clock, so a busy machine adds to it. */
  tasks: number
  /** `ThreadTime`: only while the thread was on a processor. */
  cpu: number
}

export interface Tab {
  page: Page
  costOf(work: () => Promise<void>): Promise<Cost>
  /** Makes the page's processor this many times slower. */
  slowDown(rate: number): Promise<void>
}

/** Opens a page in a process of its own. `draws` are what its `Math.random` returns. */
export async function openTab(browser: Browser, url: string, draws?: number[]): Promise<Tab> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } })
  const { origin } = new URL(url)
  await page.route(
    (request) => request.origin !== origin,
    (route) => route.abort(),
  )
  if (draws) await page.addInitScript(`Math.random = [].shift.bind(${JSON.stringify(draws)})`)
  await page.goto(url, { waitUntil: 'networkidle' })

  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  async function read(): Promise<Cost> {
    const { metrics } = await session.send('Performance.getMetrics')
    const ms = (wanted: string): number => metrics.find(({ name }) => name === wanted)!.value * 1000
    return { tasks: ms('TaskDuration'), cpu: ms('ThreadTime') }
  }

  return {
    page,
    async costOf(work) {
      const before = await read()
      await work()
      const after = await read()
      return { tasks: after.tasks - before.tasks, cpu: after.cpu - before.cpu }
    },
    async slowDown(rate) {
      await session.send('Emulation.setCPUThrottlingRate', { rate })
    },
  }
}
