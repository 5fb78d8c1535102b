import AxeBuilder from '@axe-core/playwright'

/** What axe finds in a page, or in one part of it. */
export async function axeFindings(page, selector = 'html') {
  // The other mode is for frames of other origins, and loads axe a second time in a page of its own.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  return (await axe.include(selector).analyze()).violations
}
