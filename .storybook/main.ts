import type { StorybookConfig } from '@storybook/react-vite'
import tailwind from '@tailwindcss/vite'
import { mergeConfig } from 'vite'
import { sourceAliases } from '../scripts/source-aliases.ts'
import { writeManual } from './write-manual.ts'

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: [
    writeManual(),
    '../packages/react/stories/**/*.mdx',
    '../packages/react/stories/**/*.stories.tsx',
  ],
  // addon-vitest runs from vitest.config.ts in this folder. Its panel would look in the root one.
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  typescript: {
    // Only the compiler can follow props that extend a type of another package. Tests need none.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: 'packages/react/tsconfig.json',
      include: [
        'packages/react/src/{components,contest,motion,organiser,replay,share,solver,tile-sets}/**/*.{ts,tsx}',
      ],
      // Without it, every edit waits for the whole package to compile again.
      EXPERIMENTAL_useWatchProgram: true,
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent }) => !!parent && !parent.fileName.includes('node_modules'),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [tailwind()],
      resolve: { alias: sourceAliases },
      build: {
        // Storybook's own chunks are large and slow, and "use client" means nothing here.
        chunkSizeWarningLimit: 4000,
        rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
      },
    }),
}

export default config
