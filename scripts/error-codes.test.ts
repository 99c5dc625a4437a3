import { globSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'

/** Any string in capitals counts as an error code, however it is thrown, unless it is listed here. */
const NOT_CODES = [
  // Node's errors, and a token of the YAML parser.
  /^(ERR_\w+|QUOTE_DOUBLE)$/,
  // Environment variables.
  /^(PATH|PATHEXT|\w+_PROXY|MCP_RELAY_\w+|ACP_AGENT_COMMAND_LINE|DSH_\w+|ELECTRON_RUN_AS_NODE)$/,
  // HTTP methods.
  /^(POST|DELETE)$/,
]

const repository = join(import.meta.dirname, '..')
const read = (file) => readFileSync(join(repository, file), 'utf8')

test('docs/troubleshooting.md gives a cause and a remedy for exactly the codes in the source', () => {
  const inSource = globSync('{packages,apps}/*/src/**/*.ts', { cwd: repository })
    .filter((file) => !file.endsWith('.test.ts') && !file.includes('testkit'))
    .flatMap((file) => read(file).match(/(?<=['"`])[A-Z][A-Z_]{2,}[A-Z](?=['"`])/g) ?? [])
    .filter((word) => !(word in constants.errno || word in constants.signals))
    .filter((word) => !NOT_CODES.some((pattern) => pattern.test(word)))
  const documented = read('docs/troubleshooting.md').match(/(?<=^\| `)[A-Z_]+(?=` \| \S.* \| \S.* \|$)/gm)

  expect(documented.sort()).toEqual([...new Set(inSource)].sort())
})
