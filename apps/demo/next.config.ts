import type { NextConfig } from 'next'
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js'
import { readFileSync } from 'node:fs'

/** Each public entry mapped to its source, so that an edit shows without a build. */
function sourceAliases(): Record<string, string> {
  const { compilerOptions } = JSON.parse(readFileSync('../../tsconfig.json', 'utf8')) as {
    compilerOptions: { paths: Record<string, [string]> }
  }
  return Object.fromEntries(
    Object.entries(compilerOptions.paths).map(([entry, [source]]) => [entry, `../.${source}`]),
  )
}

export default function config(phase: string): NextConfig {
  const basePath = (process.env.BASE_PATH ?? '').replace(/\/+$/, '')
  const isDevelopment = phase === PHASE_DEVELOPMENT_SERVER
  return {
    // With it, the development server answers an unknown address with an error and not our 404 page.
    output: isDevelopment ? undefined : 'export',
    // Each page becomes a folder with an index.html, which every static host serves.
    trailingSlash: true,
    basePath,
    env: { NEXT_PUBLIC_BASE_PATH: basePath },
    allowedDevOrigins: ['127.0.0.1'],
    // `npm run typecheck` covers the site.
    typescript: { ignoreBuildErrors: true },
    agentRules: false,
    devIndicators: false,
    experimental: { agentUpgrade: false },
    // For development. The build uses webpack, whose play page is some 12 kB smaller.
    turbopack: isDevelopment ? { resolveAlias: sourceAliases() } : {},
  }
}
