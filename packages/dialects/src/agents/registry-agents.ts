import type { Dialect, KnownAgent } from '../dialect.ts'
import { signInBy } from '../sign-in-by.ts'

/** What an agent's own docs or source say. Whatever they do not say is left out. */
interface Notes extends Pick<KnownAgent, 'packages' | 'programs'> {
  folders?: readonly string[]
  formerFolders?: readonly string[]
  variable?: string
  /** Hooks, allow rules and MCP servers, within the first of the folders. */
  readOnly?: readonly string[]
  command?: string
  keyVariables?: readonly string[]
}

const xdg = (name: string): string[] => [`.config/${name}`, `.local/share/${name}`, `.local/state/${name}`]

/** By id in the ACP registry. None of these has been run. */
const NOTES: Record<string, Notes> = {
  'agoragentic-acp': { packages: ['agoragentic-mcp'], keyVariables: ['AGORAGENTIC_API_KEY'] },
  'amp-acp': { programs: ['amp-acp'], command: 'amp login', keyVariables: ['AMP_API_KEY'] },
  auggie: {
    packages: ['@augmentcode/auggie'],
    programs: ['auggie'],
    folders: ['.augment'],
    readOnly: ['settings.json', 'commands/'],
    command: 'auggie login',
    keyVariables: ['AUGMENT_SESSION_AUTH'],
  },
  autohand: {
    packages: ['@autohandai/autohand-acp'],
    programs: ['autohand-acp'],
    folders: ['.autohand'],
    variable: 'AUTOHAND_HOME',
    readOnly: ['config.json'],
  },
  'cortex-code': {
    programs: ['cortex'],
    folders: ['.snowflake/cortex'],
    readOnly: ['settings.json', 'permissions.json', 'mcp.json', 'hooks.json', 'hooks/'],
    command: 'cortex',
  },
  'crow-cli': { programs: ['crow-cli'], folders: ['.crow'], readOnly: ['config.yaml'], command: 'crow-cli init' },
  deepagents: {
    packages: ['deepagents-acp'],
    programs: ['deepagents-acp'],
    keyVariables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
  },
  dirac: {
    packages: ['dirac-cli'],
    programs: ['dirac'],
    folders: ['.dirac'],
    variable: 'DIRAC_DIR',
    command: 'dirac auth',
    keyVariables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'OPENROUTER_API_KEY', 'GEMINI_API_KEY'],
  },
  // By default it keeps its state in the workspace.
  'fast-agent': {
    packages: ['fast-agent-acp'],
    programs: ['fast-agent-acp'],
    folders: ['.fast-agent'],
    variable: 'FAST_AGENT_HOME',
    readOnly: ['fast-agent.yaml'],
    keyVariables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
  },
  'glm-acp-agent': {
    packages: ['glm-acp-agent'],
    programs: ['glm-acp-agent'],
    folders: ['.config/glm-acp-agent', '.local/state/glm-acp-agent'],
    command: 'glm-acp-agent --setup',
    keyVariables: ['Z_AI_API_KEY'],
  },
  goose: {
    programs: ['goose'],
    folders: xdg('goose'),
    readOnly: ['config.yaml', 'permission.yaml'],
    command: 'goose configure',
  },
  'grok-build': {
    packages: ['@xai-official/grok'],
    programs: ['grok'],
    folders: ['.grok'],
    readOnly: ['config.toml'],
    command: 'grok login',
    keyVariables: ['GROK_DEPLOYMENT_KEY'],
  },
  harn: {
    programs: ['harn'],
    folders: ['.harn', '.config/harn'],
    readOnly: ['trusted-signers/'],
    keyVariables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'],
  },
  junie: { programs: ['junie'], folders: ['.junie'], readOnly: ['allowlist.json'] },
  kilo: {
    packages: ['@kilocode/cli'],
    programs: ['kilo'],
    folders: xdg('kilo'),
    readOnly: ['kilo.json', 'kilo.jsonc'],
  },
  'minion-code': { packages: ['minion-code'], programs: ['minion-code'], folders: ['.minion', '.minion-code'] },
  'mistral-vibe': {
    programs: ['vibe-acp'],
    folders: ['.vibe'],
    variable: 'VIBE_HOME',
    readOnly: ['config.toml', 'hooks.toml', 'trusted_folders.toml', '.env', 'agents/', 'tools/'],
    command: 'vibe --setup',
    keyVariables: ['MISTRAL_API_KEY'],
  },
  nova: { packages: ['@compass-ai/nova'], programs: ['nova'], command: 'nova setup' },
  poolside: {
    programs: ['pool', ...['linux', 'darwin', 'windows'].flatMap((os) => [`pool-${os}-amd64`, `pool-${os}-arm64`])],
    folders: xdg('poolside'),
    readOnly: ['settings.yaml'],
    command: 'pool login',
    keyVariables: ['POOLSIDE_API_KEY'],
  },
  qoder: {
    packages: ['@qoder-ai/qodercli'],
    programs: ['qodercli', 'qoder'],
    folders: ['.qoder', '.qoder.json'],
    variable: 'QODER_CONFIG_DIR',
    command: 'qodercli',
    keyVariables: ['QODER_PERSONAL_ACCESS_TOKEN'],
  },
  sigit: {
    packages: ['@smbcloud/sigit'],
    programs: ['sigit', ...['linux', 'win'].flatMap((os) => [`sigit-${os}-amd64`, `sigit-${os}-arm64`])],
    folders: ['.config/sigit'],
    variable: 'SIGIT_CONFIG_DIR',
    readOnly: ['settings.toml', 'mcp.toml'],
    command: 'sigit login',
  },
  stakpak: {
    programs: ['stakpak'],
    folders: ['.stakpak'],
    readOnly: ['config.toml', 'autopilot.toml', 'mcp.toml', 'mcp.json'],
    command: 'stakpak auth login',
    keyVariables: ['STAKPAK_API_KEY', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'GEMINI_API_KEY'],
  },
  vtcode: {
    programs: ['vtcode'],
    folders: xdg('vtcode'),
    formerFolders: ['.vtcode'],
    readOnly: ['vtcode.toml'],
    keyVariables: ['OPENAI_API_KEY', 'ANTHROPIC_API_KEY', 'OPENROUTER_API_KEY'],
  },
}

export const registryAgents: readonly KnownAgent[] = Object.entries(NOTES).map(([id, notes]) => {
  const { packages, programs, folders, formerFolders, variable, readOnly = [], command, keyVariables } = notes
  const state: Dialect['state'] = folders && {
    folders,
    formerFolders,
    variable,
    readOnly: readOnly.map((name) => `${folders[0]}/${name}`),
  }
  return { packages, programs, dialect: { id, tested: false, state, signIn: signInBy({ command, keyVariables }) } }
})
