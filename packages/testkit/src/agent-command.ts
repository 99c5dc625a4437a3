import { extname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ScriptedAgentOptions } from './agent/types.ts'

export interface AgentCommand {
  command: string
  args: string[]
  /** What it must be able to write if it is a provider's server, and so runs in a sandbox. */
  writablePaths?: string[]
}

export interface ScriptedProcessOptions extends ScriptedAgentOptions {
  /** Holds its sessions, for `restore`, and what it received, for `readReceived`. */
  stateDir?: string
}

/** The command that runs the scripted agent as a real process. */
export function scriptedAgentCommand(options: ScriptedProcessOptions = {}): AgentCommand {
  const args = [binPath('scripted-agent'), JSON.stringify(options)]
  return { command: process.execPath, args, ...(options.stateDir && { writablePaths: [resolve(options.stateDir)] }) }
}

/** The command that runs the offline demo agent. */
export function demoAgentCommand(): AgentCommand {
  return { command: process.execPath, args: [binPath('demo-agent')] }
}

function binPath(name: string): string {
  // `.ts` beside the sources, `.js` in the build.
  return fileURLToPath(new URL(`bin/${name}${extname(import.meta.url)}`, import.meta.url))
}
