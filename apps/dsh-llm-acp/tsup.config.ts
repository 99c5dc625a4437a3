import { defineConfig, type Options } from 'tsup'
import { licenceNotices } from './licence-notices.ts'
import manifest from './package.json' with { type: 'json' }

const shared: Options = { outDir: 'lib', silent: true, minify: true }

const host: Options = {
  ...shared,
  entry: { index: 'src/index.ts' },
  format: 'esm',
  target: 'node22',
  // What is loaded on first use stays in files of its own.
  splitting: true,
  // The two builds run at once.
  clean: ['!client.*'],
  removeNodeProtocol: false,
  noExternal: [/./],
  esbuildPlugins: [licenceNotices('index.licenses.txt')],
  // Bundled CommonJS code uses `__filename` and `require`.
  shims: true,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
}

/** dsh's page loads one classic script that registers a CommonJS factory, and lends it React. */
const browser: Options = {
  ...shared,
  entry: { client: 'src/client/index.ts' },
  format: 'cjs',
  platform: 'browser',
  target: 'es2024',
  outExtension: () => ({ js: '.js' }),
  external: ['react'],
  esbuildPlugins: [licenceNotices('client.licenses.txt')],
  esbuildOptions: (options) => void (options.charset = 'utf8'),
  banner: {
    js: `window.__ModuleLoader__.load({id:"${manifest.name}",factory(require){const module={exports:{}},exports=module.exports;`,
  },
  footer: { js: 'return module.exports}});' },
}

export default defineConfig([host, browser])
