import fixture from '../fixtures/agents/package.json' with { type: 'json' }

/** Where the real agents differ. The matrix holds each agent to its row. */
export const TRAITS = {
  claude: {
    package: '@agentclientprotocol/claude-agent-acp',
    tightensMidTurn: true,
    shellWhilePlanning: true,
    exitPlanTool: 'ExitPlanMode',
    subagents: 'ask',
    model: { id: 'sonnet', sent: /sonnet/ },
    effort: true,
    exitCode: true,
    readOutput: true,
    plan: true,
    signIn: 'claude /login',
  },
  codex: {
    package: '@agentclientprotocol/codex-acp',
    tightensMidTurn: false,
    shellWhilePlanning: true,
    subagents: 'sandboxed',
    model: { id: 'gpt-5.5', sent: /^gpt-5\.5$/ },
    effort: true,
    exitCode: true,
    readOutput: true,
    plan: true,
    signIn: 'codex login',
  },
  gemini: {
    package: '@google/gemini-cli',
    tightensMidTurn: true,
    shellWhilePlanning: false,
    subagents: 'full access only',
    model: { id: 'gemini-2.5-pro', sent: /^gemini-2\.5-pro$/ },
    effort: false,
    exitCode: false,
    readOutput: false,
    plan: false,
    signIn: 'GEMINI_API_KEY',
  },
  qwen: {
    package: '@qwen-code/qwen-code',
    tightensMidTurn: true,
    shellWhilePlanning: true,
    exitPlanTool: 'exit_plan_mode',
    subagents: 'edit unasked',
    model: { id: 'mock-b(openai)', sent: /^mock-b$/ },
    effort: true,
    exitCode: true,
    readOutput: true,
    plan: true,
    signIn: 'Run `qwen`',
  },
  opencode: {
    package: 'opencode-ai',
    tightensMidTurn: true,
    shellWhilePlanning: true,
    subagents: 'read only',
    model: { id: 'mock/mock-b', sent: /^mock-b$/ },
    effort: true,
    exitCode: true,
    readOutput: true,
    plan: true,
    // With no login it uses its vendor's hosted model.
    signIn: undefined,
  },
}

export function versionOf(name: keyof typeof TRAITS): string {
  return fixture.dependencies[TRAITS[name].package]
}

/** Makes the mock model start the agent's own kind of subagent. Directives in `task` are for the subagent alone. */
export function subagentDirective(name: keyof typeof TRAITS, task: string): string {
  const foreground = { description: 'Look', prompt: task, subagent_type: 'general-purpose', run_in_background: false }
  const [tool, input] = {
    claude: ['Agent', foreground],
    codex: ['collaboration.spawn_agent', { task_name: 'look', message: task, fork_turns: 'none' }],
    gemini: ['invoke_agent', { agent_name: 'generalist', prompt: task }],
    qwen: ['agent', foreground],
    opencode: ['task', { description: 'Look', prompt: task, subagent_type: 'general' }],
  }[name]
  return `[[tool ${tool} ${JSON.stringify(input).replaceAll('[', '\\u005b').replaceAll(']', '\\u005d')} ]]`
}
