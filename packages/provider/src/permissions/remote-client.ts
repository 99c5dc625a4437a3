import { programName, readCommand, type Command } from '@dsh-llm-acp/base'

const setOf = (names: string): Set<string> => new Set(names.trim().split(/\s+/))

/** Each has a service or another machine do the work, beyond the reach of a sandbox around itself. */
const CLIENTS = setOf(`docker docker-compose podman podman-compose podman-remote nerdctl finch container ctr crictl
  kubectl oc lxc incus machinectl devcontainer devpod distrobox distrobox-enter toolbox lima limactl colima multipass
  orb orbctl ssh autossh mosh plink wsl systemd-run run0 flatpak-spawn distrobox-host-exec host-spawn nc ncat netcat
  socat websocat`)
/** Each takes a command somewhere among its arguments, as in `sudo -u me docker` or `gcloud compute ssh`. */
const WRAPPERS = setOf(`sudo doas sg exec command nohup setsid nice ionice stdbuf time timeout sshpass direnv mise op
  gcloud gh fly flyctl tailscale tsh vagrant`)
const SHELLS = setOf('sh bash dash zsh fish cmd powershell pwsh')

/** The client, such as `docker` or `ssh`, through which a command line starts its agent. Script files are not read. */
export function remoteClientOf(command: Command): string | undefined {
  const { program, agentArgs } = readCommand(command)
  const name = program.toLowerCase()
  if (CLIENTS.has(name)) return name
  if (WRAPPERS.has(name)) return clientFrom(agentArgs, isListed)
  if (!SHELLS.has(name)) return undefined
  return agentArgs
    .flatMap((script) => script.split(/[;&|()\n]/))
    .map((line) => clientFrom(line.match(/[^\s'"]+/g) ?? [], (word) => !word.includes('=')))
    .find(Boolean)
}

function clientFrom(words: readonly string[], isProgram: (word: string) => boolean): string | undefined {
  const at = words.findIndex(isProgram)
  return at < 0 ? undefined : remoteClientOf({ command: words[at]!, args: words.slice(at + 1) })
}

function isListed(word: string): boolean {
  return [CLIENTS, WRAPPERS, SHELLS].some((names) => names.has(programName(word).toLowerCase()))
}
