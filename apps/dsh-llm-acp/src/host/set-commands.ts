import { randomUUID } from 'node:crypto'
import type { Offerings } from '@dsh-llm-acp/provider'
import type { Dispose, DshAgent, DshBlock, DshContext } from './dsh.ts'
import type { Host } from './host.ts'

const PREFIX = 'acp-'

interface MenuCommand {
  name: string
  description: string
  hint: string
  /** Sent as the user's message, followed by what they typed after the name. */
  line: string
}

interface Invocation {
  rawInput: string
  attachments?: readonly DshBlock[]
}

/** Commands are registered per conversation, and would outlive the plugin unless it withdrew them. */
export function setCommands(ctx: DshContext): Host['setCommands'] {
  const menus = new Map<DshAgent, { shown: string; disposers: Dispose[] }>()
  const withdraw = (agent: DshAgent): void => {
    menus.get(agent)?.disposers.forEach((dispose) => dispose())
    menus.delete(agent)
  }
  ctx.effect(() => () => [...menus.keys()].forEach(withdraw))
  ctx.on('agent/disposed', ({ agent }) => withdraw(agent))

  return (sessionId, commands) => {
    const agent = ctx.get('agents')?.get(sessionId)
    const registry = agent?.ctx.get('commands')
    if (!agent || !registry) return false
    const shown = JSON.stringify(commands)
    if (menus.get(agent)?.shown === shown) return true
    withdraw(agent)
    const free = menuOf(commands).filter(({ name }) => !registry.find(agent, name))
    menus.set(agent, { shown, disposers: free.map((command) => registry.register(toDefinition(agent, command))) })
    return true
  }
}

/** dsh takes only lower-case letters, digits, `_` and `-` in a name, and no empty text. */
export function menuOf(commands: Offerings['commands']): MenuCommand[] {
  const menu = new Map<string, MenuCommand>()
  for (const { name, description, hint } of commands) {
    const plain =
      PREFIX +
      name
        .toLowerCase()
        .replaceAll(/[^\w-]+/g, '-')
        .replace(/^-/, '')
    let free = plain
    for (let count = 2; menu.has(free); count++) free = `${plain}-${count}`
    const line = `/${name}`
    menu.set(free, { name: free, description: description.trim() || line, hint: hint?.trim() || line, line })
  }
  return [...menu.values()]
}

function toDefinition(agent: DshAgent, { name, description, hint, line }: MenuCommand): object {
  return {
    name,
    description,
    // Without `input` dsh runs a command as soon as it is picked.
    // Newer releases call `images` `attachments`.
    input: { hint, images: true, attachments: true },
    handler({ rawInput, attachments = [] }: Invocation) {
      const content: DshBlock[] = [{ type: 'text', text: line + rawInput.trimEnd() }, ...attachments]
      agent.followup({ id: randomUUID(), role: 'user', content, source: { kind: 'user' } })
      return { kind: 'success' }
    },
  }
}
