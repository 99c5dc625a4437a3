/** The workspace packages that each library's source may import, besides `base`. The app may import all but the testkit. */
const LAYERS = {
  base: [],
  sandbox: [],
  connection: [],
  prompt: [],
  registry: [],
  dialects: [],
  testkit: [],
  translate: ['dialects'],
  'settings-ui': [],
  'tool-bridge': [],
  provider: ['connection', 'prompt', 'translate', 'dialects', 'sandbox'],
  adapter: ['provider', 'translate'],
  manager: ['connection', 'provider', 'registry', 'settings-ui'],
}

/** Code that also runs in a browser. */
const PORTABLE = [
  '^packages/(prompt|dialects|translate|settings-ui)/src/',
  '^packages/(base|registry)/src/(?!node/)',
  '^(apps/[^/]+|packages/manager)/src/client/',
]

const TESTS = ['\\.test\\.ts$', '^(packages|apps)/[^/]+/test/']
const rule = (name, from, to) => ({ name, severity: 'error', from: { ...from, pathNot: TESTS }, to })

/** The browser half asks dsh's page for it at run time, and does without it. */
const LENT_BY_THE_PAGE = '^@deepseek-ai/dsh-client-ui-primitives$'

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([name, below]) =>
      rule(
        'imports-point-down',
        { path: `^packages/${name}/src/` },
        {
          path: '^(packages|apps|e2e)/',
          pathNot: [`^packages/(${[name, 'base', ...below].join('|')})/src/`, `^packages/${name}/package\\.json$`],
        },
      ),
    ),
    rule(
      'every-package-has-a-layer',
      { path: `^packages/(?!(${Object.keys(LAYERS).join('|')})/)` },
      { path: '^(packages|apps)/' },
    ),
    rule('no-test-code-in-the-app', { path: '^apps/' }, { path: ['^packages/testkit/', '^e2e/', ...TESTS] }),
    rule(
      'no-deep-imports',
      { path: '^((?:packages|apps)/[^/]+)/src/' },
      { path: '^(packages|apps)/', pathNot: '^$1/', dependencyTypes: ['local'] },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule('no-node-in-portable-code', { path: PORTABLE }, { dependencyTypes: ['core'] }),
    rule(
      'portable-code-loads-portable-code',
      { path: PORTABLE },
      { path: '^(packages|apps)/', pathNot: [...PORTABLE, '/node_modules/'], dependencyTypesNot: ['type-only'] },
    ),
    rule('only-the-app-knows-dsh', { path: '^packages/' }, { path: '@deepseek-ai/' }),
    rule(
      'only-types-from-dsh',
      { path: '^apps/' },
      { path: '@deepseek-ai/dsh', pathNot: LENT_BY_THE_PAGE, dependencyTypesNot: ['type-only'] },
    ),
    rule('imports-resolve', {}, { couldNotResolve: true, pathNot: LENT_BY_THE_PAGE }),
    rule(
      'libraries-declare-what-they-import',
      { path: '^packages/[^/]+/src/' },
      { dependencyTypes: ['npm-no-pkg', 'npm-dev'], dependencyTypesNot: ['type-only', 'npm'], pathNot: '/@types/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'types', 'default'] },
  },
}
