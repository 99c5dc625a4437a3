import type { Ecosystem } from './package-spec.ts'

/** A program that fetches a package and runs it. `npm exec` counts as `npx`. */
export type PackageRunner = 'npx' | 'pnpm' | 'yarn' | 'bunx' | 'uvx'

/** What to install to get each of the runners that the ACP registry uses. */
export const RUNNER_SOURCES: Readonly<Record<'npx' | 'uvx', string>> = { npx: 'Node.js', uvx: 'uv' }

/** A program whose job is to start another, which its first operand names. */
export interface Launcher {
  /** The ways to call it: its name, then any subcommands. */
  calls: readonly string[]
  /** Matches the options whose value is the next argument. */
  takesValue: RegExp
  fetches?: {
    runner: PackageRunner
    ecosystem: Ecosystem
    /** With one of these options, the package is its value and the operand is one of the package's programs. */
    packageOptions: readonly string[]
  }
}

const options = (short: string, long: string): RegExp =>
  new RegExp(`^(?:-[${short}]|--(?:${long.trim().split(/\s+/).join('|')}))$`)

const NPM_OPTIONS = `package call (?:@.+:)?registry cache prefix (?:user|global)config loglevel logs-dir node-options
  (?:script-)?shell workspace (?:https-|no)?proxy ca cafile tag before min-release-age omit include cpu os libc
  fetch-.+ maxsockets otp scope install-strategy user-agent allow-build reporter dir filter store-dir cwd`
const UV_OPTIONS = `from with(?:-editable|-requirements)? python(?:-platform|-preference)? (?:default-)?index
  (?:extra-)?index-url index-strategy find-links (?:build-)?constraints? overrides? cache-dir directory project
  config-file config-settings? env-file prerelease resolution fork-strategy exclude-newer link-mode color
  keyring-provider allow-insecure-host torch-backend .+-package`
const NODE_OPTIONS = 'require import (?:experimental-)?loader conditions env-file disable-warning title cwd preload'

const fromNpm = (runner: PackageRunner): Launcher['fetches'] => ({
  runner,
  ecosystem: 'npm',
  packageOptions: ['-p', '--package'],
})

/** The first that fits is taken, so `pnpm dlx` comes before `pnpm`. */
export const LAUNCHERS: readonly Launcher[] = [
  { calls: ['npx', 'npm exec', 'npm x'], takesValue: options('pcwC', NPM_OPTIONS), fetches: fromNpm('npx') },
  { calls: ['pnpx', 'pnx', 'pnpm dlx'], takesValue: options('pC', NPM_OPTIONS), fetches: fromNpm('pnpm') },
  { calls: ['yarn dlx'], takesValue: options('p', NPM_OPTIONS), fetches: fromNpm('yarn') },
  { calls: ['bunx', 'bun x'], takesValue: options('p', NPM_OPTIONS), fetches: fromNpm('bunx') },
  {
    calls: ['uvx', 'uv tool run'],
    takesValue: options('wpifcbCP', UV_OPTIONS),
    fetches: { runner: 'uvx', ecosystem: 'python', packageOptions: ['--from'] },
  },
  {
    calls: ['npm run', 'pnpm exec', 'pnpm run', 'pnpm', 'yarn exec', 'yarn run', 'yarn'],
    takesValue: options('CF', NPM_OPTIONS),
  },
  { calls: ['node', 'bun run', 'bun', 'deno run'], takesValue: options('rC', NODE_OPTIONS) },
  { calls: ['uv run'], takesValue: options('wpifC', UV_OPTIONS) },
  { calls: ['python', 'python3'], takesValue: options('WX', 'check-hash-based-pycs') },
  { calls: ['env'], takesValue: options('uC', 'unset chdir') },
]
