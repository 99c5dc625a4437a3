import { defaultExclude, defineConfig } from 'vitest/config'

/** These mock modules, timers or the environment, so each file gets a worker of its own. The rest share theirs. */
const ISOLATED = [
  'packages/{connection,registry,sandbox,tool-bridge}/{src,test}/**/*.test.ts',
  'packages/manager/test/settings-file.test.ts',
  'packages/provider/test/{holding,recovery,schedules/schedules}.test.ts',
]
/** Much of their time is spent waiting, so there are more workers than cores. */
const UNIT = { testTimeout: 30_000, maxWorkers: 4 }

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...UNIT,
          name: 'unit',
          include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'scripts/*.test.ts'],
          exclude: [...defaultExclude, ...ISOLATED],
          isolate: false,
        },
      },
      { test: { ...UNIT, name: 'unit-isolated', include: ISOLATED } },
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
