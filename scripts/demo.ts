// Imports only modules that need no `pnpm install`, so the demo starts straight from a fresh clone.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parseArgs } from 'node:util'
import { binOf, installDsh, REPOSITORY } from '../e2e/support/fixtures.ts'
import { demoAgentCommand } from '../packages/testkit/src/agent-command.ts'

const USAGE = `Usage: scripts/demo [--agent "<command line>"] [--no-open] ["a task"]

Runs the plugin in real dsh, with the current folder as the workspace and a scratch dsh home that is removed
afterwards. With a task, it prints the answer of one headless turn; without one, it starts the web UI.

  --agent     Your own ACP agent, such as "gemini --acp", in place of the offline demo agent.
              Sign in to it first: dsh passes no API key from the environment on to an agent.
  --no-open   Print the web UI's address without opening a browser.`

const { values, positionals } = readArguments()
const task = positionals.join(' ')
const profile = task ? 'headless' : 'web'
const dsh = binOf(installDsh(), 'dsh')
const home = mkdtempSync(join(tmpdir(), 'dsh-llm-acp-demo-'))
const env = { ...process.env, DSH_HOME: home, DSH_TELEMETRY_MODE: 'DISABLED' }
process.on('exit', () => rmSync(home, { recursive: true, force: true }))

execFileSync(dsh, ['plugin', '--profile', profile, 'add', join(REPOSITORY, 'apps/dsh-llm-acp')], { env, stdio: 'pipe' })
writeSettings()

const args = task ? [task] : ['--port', '0', ...(values['no-open'] ? ['--no-open'] : [])]
const child = spawn(dsh, ['--profile', profile, ...args], { env, stdio: ['ignore', 'pipe', 'inherit'] })
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill('SIGTERM'))
const closed = once(child, 'close')
for await (const line of createInterface({ input: child.stdout })) {
  const url = task ? undefined : /^dsh web: (http\S+)/.exec(line)?.[1]
  if (url) await addWorkspace(url)
  console.log(url ? `${line}\nSend any message there. Press Ctrl-C here to stop.` : line)
}
await closed
process.exitCode = child.exitCode ?? 1

function readArguments() {
  try {
    const parsed = parseArgs({
      allowPositionals: true,
      options: { agent: { type: 'string' }, 'no-open': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    })
    if (!parsed.values.help) return parsed
    console.log(USAGE)
    process.exit(0)
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`)
    process.exit(2)
  }
}

function writeSettings(): void {
  const [id, server] =
    values.agent === undefined
      ? ['demo', { name: 'Demo agent (offline)', ...demoAgentCommand() }]
      : ['agent', { name: 'Your agent', command: values.agent }]
  const rows = [
    { id: 'agent-default-model', config: { provider: `acp-${id}`, model: 'default' } },
    { id: 'llm-acp', config: { servers: { [id]: server } } },
  ]
  // Every release reads this file before its first turn, unlike settings.yaml. JSON is YAML too.
  writeFileSync(join(home, 'profiles', profile, 'cordis.patch.yml'), JSON.stringify(rows, null, 2))
}

/** Saves a trip through the folder picker. A dsh without this API shows the picker as usual. */
async function addWorkspace(url: string): Promise<void> {
  const method = 'workspace.create'
  await fetch(new URL(`/api/${method}`, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: 'demo', method, payload: { path: process.cwd() } }),
  })
}
