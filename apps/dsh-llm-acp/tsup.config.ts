import { defineConfig } from 'tsup'
import { licenceNotices } from './licence-notices.ts'

export default defineConfig({
  entry: { index: 'src/index.ts' },
  outDir: 'lib',
  format: 'esm',
  target: 'node22',
  // What is loaded on first use stays in files of its own.
  splitting: true,
  clean: true,
  silent: true,
  minify: true,
  removeNodeProtocol: false,
  noExternal: [/./],
  esbuildPlugins: [licenceNotices('index.licenses.txt')],
  // Bundled CommonJS code uses `__filename` and `require`.
  shims: true,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
})
