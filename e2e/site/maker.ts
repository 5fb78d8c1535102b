import { button, expect, test } from './site'

export const names = (page) => page.getByLabel(/^Name of tile/)
export const expectNames = (page, expected) =>
  expect
    .poll(() => names(page).evaluateAll((all) => all.map(({ value }) => value)))
    .toEqual(expected)
export const alert = (page) => page.getByRole('main').getByRole('alert')

export async function addWords(page, ...words) {
  await page.getByLabel('Words or emoji').fill(words.join('\n'))
  await button(page, 'Add').click()
}

export async function pick(control, files) {
  const chooser = control.page().waitForEvent('filechooser')
  await control.click()
  await (await chooser).setFiles(files)
}

export async function downloadedBy(control) {
  const started = control.page().waitForEvent('download')
  await control.click()
  const download = await started
  const path = test.info().outputPath(download.suggestedFilename())
  await download.saveAs(path)
  return path
}
