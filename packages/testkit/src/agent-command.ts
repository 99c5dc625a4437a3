import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ScriptedAgentOptions } from './agent/types.ts'

export interface AgentCommand {
  command: string
  args: string[]
}

export interface ScriptedProcessOptions extends ScriptedAgentOptions {
  /** Holds its sessions, for `restore`, and what it received, for `readReceived`. */
  stateDir?: string
}

/** The command that runs the scripted agent as a real process. */
export function scriptedAgentCommand(options: ScriptedProcessOptions = {}): AgentCommand {
  return { command: process.execPath, args: [binPath('scripted-agent'), JSON.stringify(options)] }
}

/** The command that runs the offline demo agent. */
export function demoAgentCommand(): AgentCommand {
  return { command: process.execPath, args: [binPath('demo-agent')] }
}

function binPath(name: string): string {
  // `.ts` beside the sources, `.js` in the build.
  return fileURLToPath(new URL(`bin/${name}${extname(import.meta.url)}`, import.meta.url))
}
