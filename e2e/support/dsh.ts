import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  readReceived,
  scriptedAgentCommand,
  startMockModel,
  type MockModel,
  type ScriptedAgentOptions,
} from '@dsh-llm-acp/testkit'
import { expect, inject, onTestFinished } from 'vitest'
import { stringify } from 'yaml'
import { binOf } from './fixtures.ts'
import { killAll, killAllWith, processesWith, type RunningProcess } from './processes.ts'
import { setUpRealAgent, type AgentName, type RealAgent } from './real-agent.ts'
import { relabelDsh } from './relabel-dsh.ts'
import type { Json, SessionEvent } from './transcript.ts'
import { until } from './until.ts'
import { Web } from './web.ts'

export const DEEPSEEK = { provider: 'deepseek-official', model: 'deepseek-v4-flash' }

export interface DshOptions {
  /** `false` leaves the profiles without the plugin. */
  plugin?: boolean
  /** Gives an agent's cards dsh's own names and views. Otherwise they are `acp_*`, as on every newer dsh. */
  nativeCards?: boolean
  /** Added to dsh's environment. */
  env?: Record<string, string>
  /** Loader rows, as in a `cordis.patch.yml`. */
  patch?: object[]
  /** Has the plugin dump its ACP traffic, for `sent`. */
  dump?: boolean
  /** Outlives the current test; call `dispose` yourself. */
  shared?: boolean
}

export interface DshProcess {
  child: ChildProcess
  stdout: string
  stderr: string
  exited: Promise<number | null>
}

/** A scratch installation of real dsh. It is removed when the test ends, which fails if an invariant was violated. */
export async function createDsh(options: DshOptions = {}): Promise<Dsh> {
  const dsh = new Dsh(options, await startMockModel())
  if (!options.shared) {
    onTestFinished(({ task }) => {
      if (task.result?.state === 'fail') console.error(dsh.output)
      return dsh.dispose()
    })
  }
  return dsh
}

export class Dsh {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-llm-acp-e2e-')))
  /** `DSH_HOME` */
  readonly home = this.folder('dsh-home')
  readonly workspace = this.folder('workspace')
  /** A folder outside both the workspace and the temp folder, which sandboxes leave writable. */
  readonly outside = mkdtempSync('/var/tmp/dsh-llm-acp-e2e-')
  /** The model behind dsh's own provider. */
  readonly deepseek: MockModel
  readonly env: Record<string, string | undefined>
  readonly #overlay = join(this.root, 'overlay.yml')
  readonly #violations = join(this.root, 'violations.txt')
  readonly #mocks: MockModel[]
  readonly #started: DshProcess[] = []

  constructor({ plugin = true, nativeCards, env, patch = [], dump }: DshOptions, deepseek: MockModel) {
    this.deepseek = deepseek
    this.#mocks = [deepseek]
    this.env = {
      PATH: process.env.PATH,
      HOME: this.folder('user-home'),
      DSH_HOME: this.home,
      DSH_TELEMETRY_MODE: 'DISABLED',
      DEEPSEEK_BASE_URL: deepseek.url,
      DEEPSEEK_API_KEY: 'dummy-deepseek-key',
      // Makes dsh offer its in-page folder picker instead of the desktop's.
      SSH_TTY: '/dev/null',
      E2E_ROOT: this.root,
      DSH_LLM_ACP_DEBUG_DIR: dump ? this.folder('dump') : undefined,
      ...env,
    }
    for (const profile of plugin ? ['web', 'headless'] : []) {
      const folder = join(this.home, 'profiles', profile)
      cpSync(join(inject('profiles'), profile), folder, { recursive: true, verbatimSymlinks: true })
      if (!nativeCards) relabelDsh(folder, inject('dshFixture'))
    }
    const invariants = [
      { id: 'invariants', name: '@deepseek-ai/dsh-invariants' },
      {
        id: 'e2e-invariants',
        name: join(import.meta.dirname, 'invariants-plugin.ts'),
        config: { fixture: inject('dshFixture'), report: this.#violations },
      },
    ]
    const plainLog = { root: join(this.home, 'sessions'), compression: 'none', packChunks: false }
    const rows = [{ insert: invariants }, { id: 'session-persistence-jsonl', config: plainLog }, ...patch]
    writeFileSync(this.#overlay, stringify(rows))
  }

  /** Makes a scratch folder. */
  folder(name: string): string {
    mkdirSync(join(this.root, name), { recursive: true })
    return join(this.root, name)
  }

  async realAgent(name: AgentName): Promise<RealAgent> {
    const mock = await startMockModel()
    this.#mocks.push(mock)
    return setUpRealAgent(name, mkdtempSync(join(this.root, `${name}-home-`)), mock)
  }

  scriptedAgent(options: ScriptedAgentOptions = {}) {
    const stateDir = mkdtempSync(join(this.root, 'scripted-'))
    const received = (method?: string) => readReceived(stateDir, method)
    const textOf = (blocks: { text?: string }[]): string => blocks.flatMap(({ text }) => text ?? []).join('\n')
    return {
      // It stands for any agent, and writes where a test tells it to. The sandbox has tests of its own.
      server: { ...scriptedAgentCommand({ ...options, stateDir }), sandbox: 'off' },
      received,
      prompts: () =>
        received('session/prompt').map(({ pid, params }) => ({
          pid,
          sessionId: params.sessionId,
          text: textOf(params.prompt),
        })),
    }
  }

  /** Writes the `llm-acp` section of settings.yaml, and makes its first server the default model. */
  configure(section: { servers: Record<string, unknown>; [key: string]: unknown }, others: object = {}): void {
    const [first] = Object.keys(section.servers)
    const model = first ? { provider: `acp-${first}`, model: 'default' } : DEEPSEEK
    this.writeSettings(stringify({ 'agent-default-model': model, 'llm-acp': section, ...others }))
  }

  writeSettings(content: string | Uint8Array): void {
    this.#replace('settings.yaml', content)
  }

  /** Writes the user's own loader rows, which a running dsh applies live. */
  writePatch(rows: object[]): void {
    this.#replace('cordis.patch.yml', stringify(rows))
  }

  async startWeb(): Promise<Web> {
    const web = new Web(this, () => this.#boot('web', ['--no-open', '--port', '0']))
    await web.start()
    return web
  }

  headless(task: string, env?: Record<string, string>) {
    return finished(this.#boot('headless', [task], env))
  }

  /** Runs any dsh command to its end. */
  run(...args: string[]) {
    return finished(this.#spawn(args))
  }

  /** The stored log of a conversation; without an id, of the only one. */
  readLog(sessionId = '*'): SessionEvent[] {
    const files = globSync(join(this.home, 'sessions/*', sessionId, 'session*.jsonl'))
    expect(files, 'session logs').toHaveLength(1)
    return readJsonLines(files[0]!).slice(1)
  }

  /** The params of each call of an ACP method, in any agent. Needs the option `dump`. */
  sent(method: string): Json[] {
    return globSync(join(this.env.DSH_LLM_ACP_DEBUG_DIR!, '*.jsonl'))
      .flatMap(readJsonLines)
      .filter(({ kind, message }) => kind === 'sent' && message.method === method)
      .toSorted((a, b) => a.time.localeCompare(b.time))
      .map(({ message }) => message.params)
  }

  /** Everything that dsh started and that is still running, orphans included. */
  processes(): RunningProcess[] {
    const hosts = this.#started.map(({ child }) => child.pid)
    return processesWith(`E2E_ROOT=${this.root}`).filter(({ pid }) => !hosts.includes(pid))
  }

  /** SIGKILLs everything that dsh started, and waits until dsh has seen its children exit. */
  async killAgents(): Promise<void> {
    const processes = this.processes()
    killAll(processes)
    const children = processes.filter(({ parent }) => this.#started.some(({ child }) => child.pid === parent))
    await until('the agents to be reaped', () => !children.some(({ pid }) => existsSync(`/proc/${pid}`)))
  }

  /** What every dsh process has printed. */
  get output(): string {
    return this.#started.map(({ stdout, stderr }) => stdout + stderr).join('')
  }

  async dispose(): Promise<void> {
    await killAllWith(`E2E_ROOT=${this.root}`)
    await Promise.all([...this.#started.map(({ exited }) => exited), ...this.#mocks.map((mock) => mock.close())])
    const violations = existsSync(this.#violations) ? readFileSync(this.#violations, 'utf8') : ''
    for (const folder of [this.root, this.outside]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
    expect(violations, "violations of dsh's invariants").toBe('')
  }

  /** dsh's watcher may read a file between its truncation and its write, and then miss the write. */
  #replace(name: string, content: string | Uint8Array): void {
    writeFileSync(join(this.root, name), content)
    renameSync(join(this.root, name), join(this.home, name))
  }

  #boot(profile: string, args: string[], env?: Record<string, string>): DshProcess {
    return this.#spawn(['--profile', profile, '--patch', this.#overlay, ...args], env)
  }

  #spawn(args: string[], env?: Record<string, string>): DshProcess {
    const child = spawn(binOf(inject('dshFixture'), 'dsh'), args, {
      cwd: this.workspace,
      env: { ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    const started = { child, stdout: '', stderr: '', exited: once(child, 'close').then(() => child.exitCode) }
    child.stdout.setEncoding('utf8').on('data', (text) => (started.stdout += text))
    child.stderr.setEncoding('utf8').on('data', (text) => (started.stderr += text))
    this.#started.push(started)
    return started
  }
}

async function finished(started: DshProcess): Promise<{ code: number | null; stdout: string; stderr: string }> {
  const code = await started.exited
  return { code, stdout: started.stdout, stderr: started.stderr }
}

function readJsonLines(file: string): Json[] {
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1)
  return lines.map((line) => JSON.parse(line))
}
