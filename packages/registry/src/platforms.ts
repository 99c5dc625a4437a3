import type { Platform } from './types.ts'

export const PLATFORMS: readonly Platform[] = [
  'darwin-aarch64',
  'darwin-x86_64',
  'linux-aarch64',
  'linux-aarch64-musl',
  'linux-x86_64',
  'linux-x86_64-musl',
  'windows-aarch64',
  'windows-x86_64',
]

const REGISTRY_NAMES: Record<string, string> = { win32: 'windows', arm64: 'aarch64', x64: 'x86_64' }

/** The registry's name for a host that Node describes by `process.platform` and `process.arch`. */
export function toPlatform({ os, arch, musl }: { os: string; arch: string; musl?: boolean }): Platform | undefined {
  const name = `${REGISTRY_NAMES[os] ?? os}-${REGISTRY_NAMES[arch] ?? arch}${musl ? '-musl' : ''}`
  return PLATFORMS.find((platform) => platform === name)
}
