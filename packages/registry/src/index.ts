export { RUNNER_SOURCES, type Locale, type Text } from '@dsh-llm-acp/base'
export { matchEntry } from './match-entry.ts'
export { parseRegistry } from './parse-registry.ts'
export { planLaunch, type Host } from './plan-launch.ts'
export { toPlatform } from './platforms.ts'
export { RegistryError, type RegistryErrorCode } from './registry-error.ts'
export { starterEntries } from './starter-entries.ts'
export type {
  AgentOffer,
  BinaryTarget,
  EntryMatch,
  InstallProgress,
  Launch,
  LaunchPlan,
  PackageDistribution,
  Platform,
  RegistryEntry,
  RegistryIndex,
  RegistryListing,
  Runner,
  SkippedEntry,
} from './types.ts'
export { updateLaunch } from './update-launch.ts'
