export { isRegistryError, RegistryError, type RegistryErrorCode } from './registry-error.ts'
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
