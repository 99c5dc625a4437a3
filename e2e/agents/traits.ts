import fixture from '../fixtures/agents/package.json' with { type: 'json' }
import type { AgentName } from '../support/index.ts'

interface Traits {
  /** Its column in `docs/agents.md`. */
  title: string
  package: string
  /** A model other than its first, and the name that the model server then gets. */
  model?: { id: string; sent: RegExp }
  /** What the error says when it has no credentials. */
  signIn: string
  /** Folders besides its state that it must be allowed when no dialect knows it. */
  needsWritable?: string[]
  /** Its tool that starts a subagent, and that tool's input for a task. */
  subagent?(task: string): [string, object]
}

const foreground = (prompt) => ({
  description: 'Look',
  prompt,
  subagent_type: 'general-purpose',
  run_in_background: false,
})

/** What the tests must know to drive each agent. What each agent can do is in the table of `docs/agents.md`. */
export const TRAITS: Record<AgentName, Traits> = {
  claude: {
    title: 'Claude',
    package: '@agentclientprotocol/claude-agent-acp',
    model: { id: 'sonnet', sent: /sonnet/ },
    signIn: 'claude /login',
    subagent: (task) => ['Agent', foreground(task)],
  },
  codex: {
    title: 'Codex',
    package: '@agentclientprotocol/codex-acp',
    model: { id: 'gpt-5.5', sent: /^gpt-5\.5$/ },
    signIn: 'codex login',
    // Its own sandbox makes mount points there, unless an earlier Codex has left them behind.
    needsWritable: ['/tmp'],
    subagent: (message) => ['collaboration.spawn_agent', { task_name: 'look', message, fork_turns: 'none' }],
  },
  gemini: {
    title: 'Gemini',
    package: '@google/gemini-cli',
    model: { id: 'gemini-2.5-pro', sent: /^gemini-2\.5-pro$/ },
    signIn: 'GEMINI_API_KEY',
    subagent: (prompt) => ['invoke_agent', { agent_name: 'generalist', prompt }],
  },
  qwen: {
    title: 'Qwen',
    package: '@qwen-code/qwen-code',
    model: { id: 'mock-b(openai)', sent: /^mock-b$/ },
    signIn: 'Run `qwen`',
    subagent: (task) => ['agent', foreground(task)],
  },
  opencode: {
    title: 'OpenCode',
    package: 'opencode-ai',
    model: { id: 'mock/mock-b', sent: /^mock-b$/ },
    signIn: 'opencode auth login',
    subagent: (prompt) => ['task', { description: 'Look', prompt, subagent_type: 'general' }],
  },
  copilot: {
    title: 'Copilot',
    package: '@github/copilot',
    signIn: 'copilot login',
    subagent: (prompt) => [
      'task',
      { name: 'look', description: 'Look', prompt, agent_type: 'general-purpose', mode: 'sync' },
    ],
  },
  cline: {
    title: 'Cline',
    package: 'cline',
    signIn: 'cline auth',
    subagent: (task) => ['spawn_agent', { systemPrompt: 'Help.', task }],
  },
  kimi: {
    title: 'Kimi',
    package: '@moonshot-ai/kimi-code',
    signIn: 'kimi login',
    subagent: (prompt) => ['Agent', { description: 'Look', prompt }],
  },
  pi: { title: 'pi', package: 'pi-acp', model: { id: 'mock/mock-b', sent: /^mock-b$/ }, signIn: 'Run `pi`' },
  droid: {
    title: 'Droid',
    package: 'droid',
    model: { id: 'custom:mock-b-1', sent: /^mock-b$/ },
    signIn: 'FACTORY_API_KEY',
    subagent: (prompt) => ['Task', { description: 'Look', prompt, subagent_type: 'worker', await: true }],
  },
  opencode2: {
    title: 'OpenCode 2',
    package: '@opencode/cli-linux-x64',
    signIn: 'opencode auth login',
    subagent: (prompt) => ['subagent', { description: 'Look', prompt, agent: 'general' }],
  },
}

/** The agents of the matrix. OpenCode 2 is only in the tests of presets. */
export const TEN_AGENTS = (Object.keys(TRAITS) as AgentName[]).filter((name) => name !== 'opencode2')

export function versionOf(name: AgentName): string {
  return { ...fixture.dependencies, ...fixture.optionalDependencies }[TRAITS[name].package]
}

/** Makes the mock model start the agent's own kind of subagent. Directives in `task` are for the subagent alone. */
export function subagentDirective(name: AgentName, task: string): string {
  const [tool, input] = TRAITS[name].subagent(task)
  return `[[tool ${tool} ${JSON.stringify(input).replaceAll('[', '\\u005b').replaceAll(']', '\\u005d')} ]]`
}
