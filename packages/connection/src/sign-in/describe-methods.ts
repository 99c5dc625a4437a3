import type { AuthMethod } from '@agentclientprotocol/sdk'
import type { Context } from '../context.ts'
import { isPath } from '../diagnostics/classify.ts'
import { quoteWord } from '../quote-word.ts'
import type { Launch, SignInMethod } from '../types.ts'

/** The advertised methods as a person sees them, a terminal method with the command line to run. */
export function describeMethods(methods: readonly AuthMethod[], { options, secrets }: Context): SignInMethod[] {
  // The server's folders decide where the login is stored. Its other variables may be secrets, and are not shown.
  const folders = Object.entries(options.launch.env ?? {}).filter(([name, value]) => isPath(name, value))
  return methods.map((method) => {
    const described: SignInMethod = { id: method.id, name: method.name || method.id }
    if (method.description) described.description = method.description
    const login = loginOf(method, options.launch)
    if (!login) return described
    const assignments = Object.entries({ ...Object.fromEntries(folders), ...login.env }).map((pair) => pair.join('='))
    const words = [...(assignments.length > 0 ? ['env', ...assignments] : []), login.command, ...(login.args ?? [])]
    return { ...described, command: words.map((word) => quoteWord(secrets.mask(word))).join(' ') }
  })
}

function loginOf(method: AuthMethod, { command, args = [] }: Launch): Launch | undefined {
  if ('type' in method && method.type === 'terminal') {
    return { command, args: [...args, ...(method.args ?? [])], env: method.env }
  }
  // Its shape was checked with the handshake.
  return method._meta?.['terminal-auth'] as Launch | undefined
}
