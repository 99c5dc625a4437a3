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
  // The builds run at once.
  clean: ['!client.*', '!early.js'],
  removeNodeProtocol: false,
  noExternal: [/./],
  // The same parser as ES modules, which can be shaken out and load faster. dsh's boot waits for it.
  esbuildOptions: (options) =>
    void (options.alias = { yaml: '../../packages/manager/node_modules/yaml/browser/index.js' }),
  esbuildPlugins: [licenceNotices('index.licenses.txt')],
  // Bundled CommonJS code uses `__filename` and `require`.
  shims: true,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
}

/** Apart from the rest, so that it shares no chunk and has no import to wait for. */
const early: Options = { ...shared, entry: { early: 'src/early.ts' }, format: 'esm', target: 'node22' }

/** dsh's page loads one classic script that registers a factory, and lends it React and dsh's primitives through `require`. */
const browser: Options = {
  ...shared,
  entry: { client: 'src/client/index.ts' },
  format: 'iife',
  globalName: 'plugin',
  platform: 'browser',
  target: 'es2024',
  outExtension: () => ({ js: '.js' }),
  esbuildPlugins: [licenceNotices('client.licenses.txt')],
  esbuildOptions: (options) =>
    void Object.assign(options, { charset: 'utf8', external: ['react', '@deepseek-ai/dsh-client-ui-primitives'] }),
  banner: {
    js: `window.__ModuleLoader__.load({id:"${manifest.name}",factory(require){`,
  },
  footer: { js: 'return plugin}});' },
}

export default defineConfig([host, early, browser])
