import { build } from 'vite'

/** Builds the host page with React's development build, in which StrictMode and warnings work. */
export default async function buildHost() {
  await build({
    root: 'e2e/host',
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
  })
}
