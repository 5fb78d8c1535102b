/** The normal quantile of a two-sided 95% interval. */
const Z = 1.96

/** Wilson's 95% interval for a share. Unlike the textbook one, it holds near 0 and 1. */
export function shareInterval(hits: number, trials: number): [number, number] {
  const middle = hits + Z ** 2 / 2
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)
  const scale = trials + Z ** 2
  return [Math.max(0, (middle - spread) / scale), Math.min(1, (middle + spread) / scale)]
}

/** The mean of two or more values, and half the width of its 95% interval by the normal law. */
export function meanWithMargin(values: readonly number[]): { mean: number; margin: number } {
  const { length } = values
  const mean = values.reduce((sum, value) => sum + value, 0) / length
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1)
  return { mean, margin: Z * Math.sqrt(variance / length) }
}
