export default {
  testMatch: '*.spec.js',
  timeout: 120_000,
  use: JSON.parse(process.env.PLAYWRIGHT_USE),
}
