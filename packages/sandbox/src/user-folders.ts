import { homedir } from 'node:os'
import { basename, isAbsolute, join } from 'node:path'

export type Env = Readonly<Record<string, string | undefined>>

/** The folders in which every program keeps a folder of its own, and the variables that move them. */
const XDG_FOLDERS = {
  '.config': 'XDG_CONFIG_HOME',
  '.local/share': 'XDG_DATA_HOME',
  '.local/state': 'XDG_STATE_HOME',
  '.cache': 'XDG_CACHE_HOME',
}

/** Tools whose folders hold keys, programs or start-up files, and words that name no program in particular. */
const NOT_AN_AGENT = new Set(
  `acp acp-sandbox agent android ansible app applications asdf autostart aws azure bash bin bun bundle cache
  cargo cli code conda config containers dbus deno direnv docker dotnet dsh emacs env environment fish flatpak
  fnm gcloud gem gh git gnupg go gradle helm index java keyrings kube local m2 main mise mozilla netrc nix node
  npm npx nushell nvim nvm oh-my-zsh password-store pip pipx pki pnpm podman profile pyenv python python3 rbenv
  run rustup sdkman server sh ssh start sudo systemd terraform tmux uv uvx var vim volta vscode wsl yarn zsh`.split(
    /\s+/,
  ),
)

export function homeOf(env: Env): string {
  return absolute(env.HOME) ?? homedir()
}

/** Where a path that is given relative to the home folder lies, once the XDG variables have moved it. */
export function inHome(path: string, env: Env): string {
  for (const [folder, variable] of Object.entries(XDG_FOLDERS)) {
    const moved = absolute(env[variable])
    if (moved && `${path}/`.startsWith(`${folder}/`)) return join(moved, path.slice(folder.length))
  }
  return join(homeOf(env), path)
}

/** The folder under which confined programs keep their caches, apart from the user's. */
export function cacheHome(env: Env): string {
  return inHome('.cache/acp-sandbox', env)
}

/** The folders that many programs share, innermost first. */
export function sharedFolders(env: Env): string[] {
  const inLibrary = ['Library/Application Support', 'Library/Caches']
  return [...Object.keys(XDG_FOLDERS), ...inLibrary, '.local', ''].map((folder) => inHome(folder, env))
}

/** Whether a file or folder of this name belongs to a shell or to a well-known tool. */
export function isReserved(path: string): boolean {
  const name = basename(path).toLowerCase().replace(/^\./, '')
  return NOT_AN_AGENT.has(name.replace(/\.d$/, '')) || /(rc|profile|login|logout|shenv|gitconfig|aliases)$/.test(name)
}

export function absolute(path: string | undefined): string | undefined {
  return path && isAbsolute(path) ? path : undefined
}
