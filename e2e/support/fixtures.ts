import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

export const REPOSITORY = join(import.meta.dirname, '../..')
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'dsh-llm-acp')

const FIXTURES = join(REPOSITORY, 'e2e/fixtures')

/** Installs `e2e/fixtures/<name>` into the cache, unless it is there, and returns its folder. */
export function installFixture(name: string): string {
  const files = ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml']
  return install(
    name,
    Object.fromEntries(files.map((file) => [file, readFileSync(join(FIXTURES, name, file), 'utf8')])),
  )
}

/** The dsh under test: `E2E_DSH` is a fixture's name or a version on npm. */
export function installDsh(choice = process.env.E2E_DSH || 'dsh'): string {
  if (existsSync(join(FIXTURES, choice))) return installFixture(choice)
  return install(`dsh-${encodeURIComponent(choice)}`, {
    'package.json': JSON.stringify({ private: true, dependencies: { '@deepseek-ai/dsh': choice } }),
    'pnpm-workspace.yaml': JSON.stringify({
      nodeLinker: 'hoisted',
      // dsh's ranges admit later releases of cordis, on which it does not boot.
      resolutionMode: 'time-based',
      strictDepBuilds: false,
      allowBuilds: { '@deepseek-ai/dsh-subprocess-local': true, 'node-pty': true, koffi: true },
    }),
  })
}

export function binOf(fixture: string, name: string): string {
  return join(fixture, 'node_modules/.bin', name)
}

/** A link appears only once the install is complete, so concurrent and interrupted runs need no lock. */
function install(name: string, files: Record<string, string>): string {
  const inputs = JSON.stringify([files, process.versions.modules, process.arch])
  const link = join(CACHE, `${name}-${createHash('sha256').update(inputs).digest('hex').slice(0, 12)}`)
  if (existsSync(link)) return realpathSync(link)

  console.error(`Installing ${name} into ${link}`)
  mkdirSync(CACHE, { recursive: true })
  const folder = mkdtempSync(`${link}.`)
  try {
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text)
    const lockfile = 'pnpm-lock.yaml' in files ? '--frozen-lockfile' : '--no-frozen-lockfile'
    const { status, error, stdout, stderr } = spawnSync('pnpm', ['install', lockfile], {
      cwd: folder,
      encoding: 'utf8',
    })
    if (status !== 0) throw new Error(`Could not install ${name}: ${error?.message ?? stdout + stderr}`)
    symlinkSync(folder, link)
  } catch (error) {
    rmSync(folder, { recursive: true, force: true })
    if (!existsSync(link)) throw error
  }
  return realpathSync(link)
}
