import { isMap, parseSettings, splitCommandLine, type ServerSettings } from '@dsh-llm-acp/provider'
import type { McpServerConfig, ServerConfig } from '@dsh-llm-acp/settings-ui'
import { hideSecrets } from '../secrets/hide-secrets.ts'
import { hideInLine, writeCommandLine } from './command-line.ts'

export type Keys = Readonly<Record<string, unknown>>

/** One server as the user wrote it, read key by key so that the page can show and mend an invalid one. */
export class StoredServer {
  readonly keys: Keys
  /** It is written as its command line alone. */
  readonly isShort: boolean
  readonly cwd: string | undefined
  #words: string[] | undefined
  #config: Required<ServerConfig> | undefined

  constructor(input: unknown, cwd: string | undefined) {
    this.keys = isMap(input) ? input : { command: input }
    this.isShort = typeof input === 'string'
    this.cwd = cwd
  }

  /** The key's value or default, without the shared `env`; `undefined` if it is invalid. */
  read<Key extends keyof ServerSettings>(key: Key, typed: unknown = this.keys[key]): ServerSettings[Key] | undefined {
    return this.#parse({ command: 'agent', [key]: typed })?.[key]
  }

  /** The program and its arguments as they are run; empty if they are invalid. */
  get words(): string[] {
    if (this.#words) return this.#words
    const server = this.#parse({ command: this.keys.command, args: this.keys.args })
    return (this.#words = server ? [server.command, ...server.args] : [])
  }

  /** The words of `command` and those of `args`, with `~` as it was typed; empty if they are invalid. */
  get typedWords(): [command: string[], args: string[]] {
    if (this.words.length === 0) return [[], []]
    const split = (line: string): string[] => {
      const read = splitCommandLine(line, this.cwd)
      return 'problem' in read ? [] : [read.command, ...read.args]
    }
    const { command, args } = this.keys
    return [
      Array.isArray(command) ? command.map(String) : split(String(command)),
      typeof args === 'string' ? split(`agent ${args}`).slice(1) : [args ?? []].flat().map(String),
    ]
  }

  /** The MCP servers as they were typed, in the order of `config.mcpServers`. */
  get typedMcpServers(): { key?: string; entry: Keys }[] {
    const typed = this.keys.mcpServers
    if (isMap(typed) && Object.values(typed).every(isMap)) {
      return Object.entries(typed).map(([key, entry]) => ({ key, entry: Object(entry) }))
    }
    return [typed].flat().flatMap((entry) => (isMap(entry) ? [{ entry }] : []))
  }

  /** Whether the page can show all that may be at fault. */
  get canBeMended(): boolean {
    const { command: _command, args: _args, ...others } = this.keys
    return this.#parse({ ...others, command: 'agent' }) !== undefined
  }

  /** What the page shows and edits. The `name` is empty if it has none. */
  get config(): Required<ServerConfig> {
    return (this.#config ??= {
      name: this.keys.name ? (this.read('name') ?? '') : '',
      commandLine: this.#commandLine(),
      env: this.#envNames(),
      models: this.read('models') ?? [],
      customModels: (this.read('customModels') ?? []).map(({ id, name }) => ({ id, name: name === id ? '' : name })),
      authMethod: this.read('authMethod') ?? '',
      modeMap: this.read('modeMap') ?? {},
      subagentMap: this.read('subagentMap') ?? {},
      harnessTools: this.read('harnessTools') ?? 'auto',
      mcpServers: this.#mcpConfigs(),
      sandbox: this.read('sandbox') ?? 'auto',
      writablePaths: [this.keys.writablePaths].flat().filter((path) => typeof path === 'string'),
      approvals: this.read('approvals') ?? 'ask',
      options: this.read('options') ?? {},
    })
  }

  #commandLine(): string {
    const words = this.typedWords.flat()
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

  #mcpConfigs(): McpServerConfig[] {
    const typed = this.typedMcpServers
    return (this.read('mcpServers') ?? []).map((server, index) => {
      const { name } = server
      if ('url' in server) {
        return {
          name,
          transport: 'url',
          target: hideSecrets([server.url]).join(),
          secrets: Object.keys(server.headers),
        }
      }
      const target = new StoredServer(typed[index]?.entry, this.cwd).#commandLine()
      return { name, transport: 'command', target, secrets: Object.keys(server.env) }
    })
  }

  #parse(keys: object): ServerSettings | undefined {
    const [server] = parseSettings({ cwd: this.cwd, servers: { server: keys } }).servers
    return server && 'problem' in server ? undefined : server
  }
}
