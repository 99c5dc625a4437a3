import type { AuthMethod } from '@agentclientprotocol/sdk'
import type { Context } from '../context.ts'
import { terminalCommand } from '../terminal-command.ts'
import type { Launch, SignInMethod } from '../types.ts'

/** The advertised methods as a person sees them, a terminal method with the command line to run. */
export function describeMethods(methods: readonly AuthMethod[], { launch, secrets }: Context): SignInMethod[] {
  return methods.map((method) => {
    const described: SignInMethod = { id: method.id, name: method.name || method.id }
    if (method.description) described.description = method.description
    const login = loginOf(method, launch)
    return login ? { ...described, command: terminalCommand(login, launch.env, secrets) } : described
  })
}

function loginOf(method: AuthMethod, { command, args = [] }: Launch): Launch | undefined {
  if ('type' in method && method.type === 'terminal') {
    return { command, args: [...args, ...(method.args ?? [])], env: method.env }
  }
  // Its shape was checked with the handshake.
  return method._meta?.['terminal-auth'] as Launch | undefined
}
