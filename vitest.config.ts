import { defaultExclude, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'scripts/*.test.ts'],
          testTimeout: 30_000,
          // Much of their time is spent waiting.
          maxWorkers: 4,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          exclude: [...defaultExclude, 'e2e/release/**'],
          globalSetup: 'e2e/support/global-setup.ts',
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 60_000 } },
          // Each file runs dsh and an agent or a browser, which is as much as two cores can take twice.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        // These install third-party packages, so they cannot run in the other project's network namespace.
        test: {
          name: 'release',
          include: ['e2e/release/*.test.ts'],
          globalSetup: 'e2e/release/global-setup.ts',
          testTimeout: 300_000,
          hookTimeout: 900_000,
          expect: { poll: { timeout: 60_000 } },
          maxWorkers: 2,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
})
