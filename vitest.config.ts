import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [{ test: { name: 'unit', include: ['{packages,apps}/*/{src,test}/**/*.test.ts'], testTimeout: 30_000 } }],
  },
})
