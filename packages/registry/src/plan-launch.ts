import { checkArguments, parsePackageSpec, type PackageSpec } from '@dsh-llm-acp/base'
import { PLATFORMS } from './platforms.ts'
import { RegistryError } from './registry-error.ts'
import type { LaunchPlan, Platform, RegistryEntry, Runner } from './types.ts'

export const RUNNERS: readonly Runner[] = ['npx', 'uvx']

export function parseSpec(runner: Runner, spec: string): PackageSpec | undefined {
  return parsePackageSpec(runner === 'npx' ? 'npm' : 'python', spec)
}

export interface Host {
  /** Of the machine that will run the agent. Without one, only packages can run. */
  platform?: Platform
  /** Runners that are not on that machine's PATH. */
  missingRunners?: readonly Runner[]
}

/** Chooses npx, else uvx, else a binary, passing over a missing runner if there is another way. */
export function planLaunch(entry: RegistryEntry, { platform, missingRunners = [] }: Host = {}): LaunchPlan {
  checkArguments('planLaunch', { entry, platform }, { entry: 'object', 'platform?': [...PLATFORMS] }, RegistryError)
  const { distribution } = entry
  const packages = RUNNERS.flatMap((runner) => {
    const source = distribution[runner]
    if (!source) return []
    const args = [...(runner === 'npx' ? ['-y'] : []), source.package, ...source.args]
    const launch = { command: runner, args, env: { ...source.env } }
    return { kind: 'package' as const, runner, launch, runnerMissing: missingRunners.includes(runner) }
  })
  const { binary = {} } = distribution
  return (
    packages.find((plan) => !plan.runnerMissing) ??
    (platform && planBinary(binary, platform)) ??
    packages[0] ?? { kind: 'unsupported', platforms: PLATFORMS.filter((name) => binary[name]) }
  )
}

function planBinary(
  targets: NonNullable<RegistryEntry['distribution']['binary']>,
  platform: Platform,
): LaunchPlan | undefined {
  const exact = targets[platform]
  // Many plain Linux builds are static, so they are worth offering on musl.
  const target = exact ?? targets[platform.replace('-musl', '') as Platform]
  return target && { kind: 'binary', target, libcMismatch: !exact }
}
