import type { AuthMethod } from '@agentclientprotocol/sdk'
import type { Context } from '../context.ts'
import type { SignInMethod } from '../types.ts'

/** The advertised methods as a person sees them, a terminal method with the command line to run. */
export function describeMethods(methods: readonly AuthMethod[], { options, secrets }: Context): SignInMethod[] {
  return methods.map((method) => {
    const described: SignInMethod = { id: method.id, name: method.name || method.id }
    if (method.description) described.description = method.description
    if ('type' in method && method.type === 'terminal') {
      const { command, args = [] } = options.launch
      const assignments = Object.entries(method.env ?? {}).map(([name, value]) => `${name}=${value}`)
      const words = [
        ...(assignments.length > 0 ? ['env', ...assignments] : []),
        command,
        ...args,
        ...(method.args ?? []),
      ]
      described.command = words.map((word) => quote(secrets.mask(word))).join(' ')
    }
    return described
  })
}

/** Some words come from the agent, and a person will paste them into a shell. */
function quote(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word
  return process.platform === 'win32' ? `"${word.replace(/["%$`\r\n]/g, '')}"` : `'${word.replaceAll("'", `'\\''`)}'`
}
