import type { Options } from 'tsup'

/** The build of every published library: ES modules with types, dependencies left external. */
export function libraryBuild(entry: Record<string, string> = { index: 'src/index.ts' }): Options {
  return {
    entry,
    format: 'esm',
    target: 'es2024',
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    dts: {
      compilerOptions: {
        // These are listed as devDependencies, so their types are copied in along with their code.
        paths: { '@dsh-llm-acp/base': ['../base/src/index.ts'], '@dsh-llm-acp/sandbox': ['../sandbox/src/index.ts'] },
        // tsup passes `baseUrl`, which TypeScript 6 deprecates.
        ignoreDeprecations: '6.0',
      },
    },
  }
}
