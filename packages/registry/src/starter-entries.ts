import type { RegistryEntry } from './types.ts'

function npmEntry(id: string, name: string, description: string, spec: string, ...args: string[]): RegistryEntry {
  const version = spec.slice(spec.lastIndexOf('@') + 1)
  return { id, name, version, description, authors: [], distribution: { npx: { package: spec, args, env: {} } } }
}

/** Well-known agents, for when the index cannot be fetched and was never cached. The ids are the registry's. */
export function starterEntries(): RegistryEntry[] {
  return [
    npmEntry('claude-acp', 'Claude Agent', "Anthropic's coding agent", '@agentclientprotocol/claude-agent-acp@0.117.1'),
    npmEntry('codex-acp', 'Codex', "OpenAI's coding agent", '@agentclientprotocol/codex-acp@2.14.1'),
    npmEntry('gemini', 'Gemini CLI', "Google's coding agent", '@google/gemini-cli@0.72.0', '--acp'),
    npmEntry('opencode', 'OpenCode', 'An open-source agent for many models', 'opencode-ai@1.19.5', 'acp'),
    npmEntry('qwen-code', 'Qwen Code', "Alibaba's coding agent", '@qwen-code/qwen-code@0.24.4', '--acp'),
  ]
}
