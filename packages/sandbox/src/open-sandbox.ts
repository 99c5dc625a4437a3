import { execFile } from 'node:child_process'
import { existsSync, mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { release, tmpdir } from 'node:os'
import { delimiter, isAbsolute, join } from 'node:path'
import { promisify } from 'node:util'
import { AcpError } from '@dsh-llm-acp/base'
import { endProcessesWith } from './end-processes-with.ts'
import { identityOf } from './identity-of.ts'
import { PROFILES, type Backend } from './profiles.ts'
import { texts } from './texts.ts'
import { createMissing, isWritable, realPathOf, rulesOf, type Rule, type WritePolicy } from './write-policy.ts'

export interface SandboxOptions {
  /** The backends to try, in order. By default, those of this system. */
  backends?: readonly Backend[]
  /** Gives the path of a `landlock-run` program, without which Landlock is not tried. */
  landlockLauncher?(): Promise<string | undefined> | string | undefined
}

export interface ConfinedCommand {
  argv: string[]
  /** To be laid over the command's environment. It names the private temp folder and the caches. */
  env: Record<string, string>
  /** Whether a path of its policy has been replaced since, so that the policy no longer holds as it was given. */
  isStale(): boolean
  /** Ends what is left of the command, and removes its private temp folder. It never rejects. */
  dispose(): Promise<void>
}

export interface Sandbox {
  readonly backend: Backend
  /** With `beside`, the command shares that one's temp folder, and what is left of it ends with that one. */
  confine(argv: readonly string[], policy: WritePolicy, beside?: ConfinedCommand): ConfinedCommand
  /** Whether a command under this policy could write there, once links are followed. */
  mayWrite(policy: WritePolicy, path: string): boolean
}

const BACKENDS: Partial<Record<NodeJS.Platform, Backend[]>> = {
  linux: ['bubblewrap', 'landlock'],
  darwin: ['seatbelt'],
}
const PROBE_TIMEOUT_MS = 10_000

/** The first backend that really confines a command here. Without one it rejects with `NO_SANDBOX`. */
export async function openSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { platform } = process
  for (const backend of options.backends ?? BACKENDS[platform] ?? []) {
    const program = await programOf(backend, options)
    if (program && (await works(backend, program))) return sandboxOn(backend, program)
  }
  throw new AcpError('NO_SANDBOX', platform === 'linux' ? texts.noSandboxOnLinux() : texts.noSandbox({ platform }))
}

async function programOf(backend: Backend, options: SandboxOptions): Promise<string | undefined> {
  if (backend === 'seatbelt') return '/usr/bin/sandbox-exec'
  if (backend === 'landlock') return landlockStopsTruncation() ? options.landlockLauncher?.() : undefined
  // The path is fixed here, so that neither the command's own PATH nor its folder can supply the program.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder))
  return folders.map((folder) => join(folder, 'bwrap')).find((program) => existsSync(program))
}

/** Before Linux 6.2, a program under Landlock can still empty any file. */
function landlockStopsTruncation(): boolean {
  return release().localeCompare('6.2', 'en', { numeric: true }) >= 0
}

function works(backend: Backend, program: string): Promise<boolean> {
  const args = [...PROFILES[backend]([]), '--', '/bin/sh', '-c', ':']
  return promisify(execFile)(program, args, { cwd: '/', timeout: PROBE_TIMEOUT_MS }).then(Boolean, () => false)
}

function sandboxOn(backend: Backend, program: string): Sandbox {
  const temps = new Set<string>()
  const rulesFor = ({ writable, readOnly, cache }: WritePolicy, temp: Iterable<string>): Rule[] =>
    rulesOf({
      writable: [...writable, ...(cache ? [cache] : []), ...temp],
      readOnly: backend === 'landlock' ? [] : readOnly,
    })
  return {
    backend,
    mayWrite: (policy, path) => isWritable(rulesFor(policy, temps), realPathOf(path)),
    confine(argv, policy, beside) {
      // Seatbelt can protect a path that does not exist.
      createMissing(
        rulesFor(policy, []).filter(({ writable }) => writable || backend !== 'seatbelt'),
        policy,
      )
      const temp = beside?.env.TMPDIR ?? mkdtempSync(join(tmpdir(), 'acp-'))
      temps.add(temp)
      const programs = [...argv, ...(process.env.PATH?.split(delimiter) ?? [])]
      const profile = PROFILES[backend](rulesFor(policy, [temp]), { ownTmp: policy.ownTmp, programs })
      const identify = (): string => identityOf(rulesFor(policy, []), backend)
      const identity = identify()
      return {
        argv: [program, ...profile, '--', ...argv],
        env: { TMPDIR: temp, TMP: temp, TEMP: temp, ...(policy.cache && cacheEnv(policy.cache)) },
        isStale: () => identify() !== identity,
        async dispose() {
          if (beside) return
          temps.delete(temp)
          if (backend !== 'bubblewrap') await endProcessesWith(`TMPDIR=${temp}`)
          await rm(temp, { recursive: true, force: true, maxRetries: 2 }).catch(() => {})
        },
      }
    },
  }
}

/** Caches hold programs. If the user's own were writable, what a confined program left there would later run outside. */
export function cacheEnv(cache: string): Record<string, string> {
  return {
    XDG_CACHE_HOME: cache,
    npm_config_cache: join(cache, 'npm'),
    NPM_CONFIG_CACHE: join(cache, 'npm'),
    BUN_INSTALL_CACHE_DIR: join(cache, 'bun'),
    UV_CACHE_DIR: join(cache, 'uv'),
    UV_TOOL_DIR: join(cache, 'uv-tools'),
    UV_PYTHON_INSTALL_DIR: join(cache, 'uv-python'),
  }
}
