import { isMap, parseSettings, type McpServerSettings, type ServerSettings } from '@dsh-llm-acp/provider'
import type { McpServerConfig, ServerConfig } from '@dsh-llm-acp/settings-ui'
import { hideInLine, writeCommandLine } from './command-line.ts'
import { hideSecrets } from '../secrets/hide-secrets.ts'

/** One server as the user wrote it, read key by key so that the page can show and mend an invalid one. */
export class StoredServer {
  readonly keys: Readonly<Record<string, unknown>>
  readonly cwd: string | undefined

  constructor(input: unknown, cwd: string | undefined) {
    this.keys = isMap(input) ? input : { command: input }
    this.cwd = cwd
  }

  /** The key's value or default, without the shared `env`; `undefined` if it is invalid. */
  read<Key extends keyof ServerSettings>(key: Key): ServerSettings[Key] | undefined {
    return this.#parse({ command: 'agent', [key]: this.keys[key] })?.[key]
  }

  /** The program and its arguments; empty if they are invalid. */
  get words(): string[] {
    const server = this.#parse({ command: this.keys.command, args: this.keys.args })
    return server ? [server.command, ...server.args] : []
  }

  /** Whether only the command can be at fault. The page cannot show any other key that is unknown or invalid. */
  get canBeMended(): boolean {
    const { command: _command, args: _args, ...others } = this.keys
    return this.#parse({ ...others, command: 'agent' }) !== undefined
  }

  get config(): Omit<ServerConfig, 'name'> {
    return {
      commandLine: this.#commandLine(),
      env: this.#envNames(),
      models: this.read('models') ?? [],
      customModels: this.read('customModels') ?? [],
      authMethod: this.read('authMethod') ?? '',
      modeMap: this.read('modeMap') ?? {},
      subagentMap: this.read('subagentMap') ?? {},
      harnessTools: this.read('harnessTools') ?? 'auto',
      mcpServers: (this.read('mcpServers') ?? []).map((server) => this.#mcpConfig(server)),
    }
  }

  #commandLine(): string {
    const { words } = this
    if (words.length > 0) return writeCommandLine(hideSecrets(words), this.cwd)
    const typed = [this.keys.command, this.keys.args].flat().filter((part) => typeof part === 'string')
    return hideInLine(hideSecrets(typed).join(' '))
  }

  #envNames(): string[] {
    const { env } = this.keys
    // In a map with a bad entry, a malformed name may be all secret.
    const wellFormed = isMap(env) ? Object.keys(env).filter((name) => /^[A-Z_][A-Z\d_]*$/.test(name)) : []
    const read = this.read('env')
    return read ? Object.keys(read) : wellFormed
  }

  #mcpConfig(server: McpServerSettings): McpServerConfig {
    const { name } = server
    if ('url' in server) {
      return { name, transport: 'url', target: hideSecrets([server.url]).join(), secrets: Object.keys(server.headers) }
    }
    const target = writeCommandLine(hideSecrets([server.command, ...server.args]), this.cwd)
    return { name, transport: 'command', target, secrets: Object.keys(server.env) }
  }

  #parse(keys: object): ServerSettings | undefined {
    const [server] = parseSettings({ cwd: this.cwd, servers: { server: keys } }).servers
    return server && 'problem' in server ? undefined : server
  }
}
