import { checkArguments, programName, readCommand, type Command } from '@dsh-llm-acp/base'
import parse from 'semver/functions/parse.js'
import { findInstallFolder } from './install-folder.ts'
import { parseSpec } from './plan-launch.ts'
import { RegistryError } from './registry-error.ts'
import type { BinaryTarget, EntryMatch, RegistryEntry } from './types.ts'

/** Finds the entry that a configured command runs, and whether the entry has a newer version. */
export function matchEntry(server: Command, entries: readonly RegistryEntry[]): EntryMatch | undefined {
  const rules = { 'server.command': 'string', 'server.args?': 'list', entries: 'list' } as const
  checkArguments('matchEntry', { server, entries }, rules, RegistryError)
  const { program, package: used, agentArgs } = readCommand(server)

  if (used) {
    const runner = used.ecosystem === 'npm' ? 'npx' : 'uvx'
    for (const entry of entries) {
      const offered = parseSpec(runner, entry.distribution[runner]?.package ?? '')
      // An update installs the package's pin, which need not equal the entry's version.
      if (offered?.name === used.name) return toMatch(entry, used.version, offered.version)
    }
    return undefined
  }

  const install = findInstallFolder(server.command)
  if (install) {
    const entry = entries.find(({ id }) => id === install.id)
    return entry && toMatch(entry, install.version, entry.version)
  }

  // A name alone proves little, so the arguments must agree too. Such a program is its owner's to update.
  const isSameProgram = ({ cmd, args }: BinaryTarget): boolean =>
    programName(cmd) === program && args.every((arg) => agentArgs.includes(arg))
  const entry = entries.find(({ distribution }) => Object.values(distribution.binary ?? {}).some(isSameProgram))
  return entry && { entry }
}

function toMatch(entry: RegistryEntry, version: string | undefined, offered = ''): EntryMatch {
  if (version === undefined) return { entry }
  const [from, to] = [toSemver(version), toSemver(offered)]
  return from && to && to.compare(from) > 0 ? { entry, version, update: offered } : { entry, version }
}

/** Python packages and binaries also have versions such as `1.2` and `2026.07.23`. */
function toSemver(version: string): ReturnType<typeof parse> {
  return parse(version.replace(/^\d+\.\d+$/, '$&.0'), { loose: true })
}
