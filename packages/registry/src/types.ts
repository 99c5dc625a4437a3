import type { Text } from '@dsh-llm-acp/base'
import type { RegistryErrorCode } from './registry-error.ts'

type Architecture = 'aarch64' | 'x86_64'

/** A host, as the registry names it. */
export type Platform = `${'darwin' | 'linux' | 'windows'}-${Architecture}` | `linux-${Architecture}-musl`

/** A program that downloads a package and runs it. */
export type Runner = 'npx' | 'uvx'

/** A command that starts an agent, to be run without a shell. */
export interface Launch {
  command: string
  args: string[]
  env: Record<string, string>
}

export interface PackageDistribution {
  /** Name and version, such as `@google/gemini-cli@0.54.0`. */
  package: string
  args: string[]
  env: Record<string, string>
}

export interface BinaryTarget {
  archive: string
  /** The program's path inside the archive, with `/` between its parts and no leading `./`. */
  cmd: string
  args: string[]
  env: Record<string, string>
  /** Without it, the download cannot be verified. */
  sha256?: string
}

/** One agent of the index. Every URL is http(s); all other text is untrusted. */
export interface RegistryEntry {
  id: string
  name: string
  version: string
  description: string
  authors: string[]
  license?: string
  /** The terms that a person should see before an install. */
  licenseUrl?: string
  repository?: string
  website?: string
  icon?: string
  distribution: {
    npx?: PackageDistribution
    uvx?: PackageDistribution
    binary?: Partial<Record<Platform, BinaryTarget>>
  }
}

export interface SkippedEntry {
  /** Position in the index's `agents`. */
  index: number
  reason: string
}

export interface RegistryIndex {
  entries: RegistryEntry[]
  skipped: SkippedEntry[]
}

/** How one entry can run on one host. */
export type LaunchPlan =
  | { kind: 'package'; runner: Runner; launch: Launch; runnerMissing: boolean }
  /** `libcMismatch`: the host uses musl and this build is not marked for it, so it may not start. */
  | { kind: 'binary'; target: BinaryTarget; libcMismatch: boolean }
  /** No build for this platform; `platforms` are those that have one. */
  | { kind: 'unsupported'; platforms: Platform[] }

/** An entry with all that a person should know before adding it. Plain JSON. */
export interface AgentOffer {
  entry: RegistryEntry
  plan: LaunchPlan
  /** The icon as a `data:image/svg+xml` URL. Show it as an image or a CSS mask, never as markup. */
  iconDataUrl?: string
  /**
   * A program on PATH that could run in place of the plan: show it and let the person choose. For a binary it only has
   * the same name, and may be an unrelated tool. For an npm package it is that package, in `versionOnPath`.
   */
  programOnPath?: string
  versionOnPath?: string
}

/** Plain JSON. */
export interface RegistryListing {
  source: 'live' | 'cached' | 'built-in'
  /** When the index was fetched, in milliseconds since the epoch. Absent for the built-in list. */
  fetchedAt?: number
  /** Why the index could not be fetched just now. */
  error?: { code: RegistryErrorCode; message: string; text: Text }
  /** Absent on a system that the registry has no name for. */
  platform?: Platform
  offers: AgentOffer[]
  skipped: SkippedEntry[]
}

export interface InstallProgress {
  phase: 'download' | 'unpack'
  /** Bytes received, or bytes unpacked. */
  bytes: number
  /** Known only for a download whose server states its size. */
  totalBytes?: number
}

/** The entry that a configured command came from. */
export interface EntryMatch {
  entry: RegistryEntry
  /** The version that the command pins, if it pins one. */
  version?: string
  /** The entry's version, when it is newer than the pinned one. */
  update?: string
}
