export const EVERY_TILE = [0, 1, 2].map((row) =>
  [1, 2, 3, 4, 5, 6].map((column) => 2 ** (row * 6 + column)),
)

function luminance(colour) {
  const [r, g, b] = colour.match(/[\d.]+/g).map((value) => {
    const share = value / 255
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * r + 0.7152 * g + 0.0722 * b
}

/** The background and text colour of each element. */
export const coloursOf = (locator) =>
  locator.evaluateAll((elements) =>
    elements
      .map((element) => getComputedStyle(element))
      .map((style) => [style.backgroundColor, style.color]),
  )

/** The lowest WCAG contrast ratio of the pairs. */
export function lowestContrast(pairs) {
  const ratios = pairs.map((pair) => {
    const [low, high] = pair.map(luminance).sort((a, b) => a - b)
    return (high + 0.05) / (low + 0.05)
  })
  return ratios.length ? Math.min(...ratios) : 0
}
