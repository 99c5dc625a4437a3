import type { ToolCall } from './types.ts'

type Inputs = Record<string, ToolCall['input'] | ToolCall['input'][]>

const PLAN = [
  ['Inspect the code', 'in_progress'],
  ['Make the change', 'pending'],
] as const

/** The calls that carry out one directive, given the tool names that an agent offers. */
export function callsFor(verb: string, arg: string, tools: string[]): ToolCall[] {
  if (verb === 'tool') {
    const [, name = '', json] = /^(\S+)\s*(.*)$/s.exec(arg) ?? []
    return [{ name, input: JSON.parse(json || '{}') }]
  }
  // Recent Codex models see one tool, which runs JavaScript that calls the real ones.
  if (tools.includes('functions.exec')) {
    const inner = ['apply_patch', 'exec_command', 'update_plan', `mcp__${arg.split(' ', 2).join('__')}`]
    return callsFor(verb, arg, inner).map(({ name, input }) => ({
      name: 'functions.exec',
      input: `text(await tools.${name}(${JSON.stringify(input)}))`,
    }))
  }
  const inputs = inputsFor(verb, arg, tools)
  const callsTo = (name: string): ToolCall[] => [inputs[name] ?? []].flat().map((input) => ({ name, input }))
  const [preferred = ''] = Object.keys(inputs)
  // Claude hides rarely used tools until ToolSearch loads them.
  if (tools.includes('ToolSearch') && (verb === 'plan' || verb === 'mcp')) {
    return [{ name: 'ToolSearch', input: { query: `select:${preferred}` } }, ...callsTo(preferred)]
  }
  return callsTo(Object.keys(inputs).find((name) => tools.includes(name)) ?? '')
}

/** The input for each known tool that can do the job. */
function inputsFor(verb: string, arg: string, tools: string[]): Inputs {
  // `write` and `edit` are OpenCode's names too, but it spells their arguments in camel case.
  const camelCase = tools.includes('todowrite')
  const patch = (body: string): string => `*** Begin Patch\n${body}\n*** End Patch\n`
  switch (verb) {
    case 'write': {
      const input = { file_path: arg, content: 'hello\n' }
      const write = camelCase ? { filePath: arg, content: input.content } : input
      return { Write: input, write_file: input, write, apply_patch: patch(`*** Add File: ${arg}\n+hello`) }
    }
    case 'edit': {
      const input = { file_path: arg, old_string: 'hello', new_string: 'goodbye' }
      return {
        Edit: input,
        replace: { ...input, instruction: 'Change the greeting' },
        edit: camelCase ? { filePath: arg, oldString: 'hello', newString: 'goodbye' } : input,
        apply_patch: patch(`*** Update File: ${arg}\n@@\n-hello\n+goodbye`),
      }
    }
    case 'read': {
      const input = { file_path: arg }
      const read = camelCase ? { filePath: arg } : input
      return { Read: input, read_file: input, read, exec_command: { cmd: `cat ${arg}` } }
    }
    case 'plan':
      return {
        TaskCreate: PLAN.map(([subject]) => ({ subject, description: subject })),
        TodoWrite: { todos: PLAN.map(([content, status]) => ({ content, status, activeForm: content })) },
        update_plan: { plan: PLAN.map(([step, status]) => ({ step, status })) },
        write_todos: { todos: PLAN.map(([description, status]) => ({ description, status })) },
        todo_write: { todos: PLAN.map(([content, status], index) => ({ id: `${index + 1}`, content, status })) },
        todowrite: { todos: PLAN.map(([content, status]) => ({ content, status, priority: 'medium' })) },
      }
    case 'mcp': {
      const [, server, tool, json] = /^(\S+) (\S+)\s*(.*)$/s.exec(arg) ?? []
      const name = `mcp__${server}__${tool}`
      const input = json ? JSON.parse(json) : { text: 'ping' }
      return {
        [name]: input,
        [`mcp_${server}_${tool}`]: input,
        [`${server}_${tool}`]: input,
        tool_call: { name, arguments: input },
      }
    }
    default: {
      const description = 'Run a test command'
      const input = { command: arg, description }
      const escape = verb === 'escalate' && { sandbox_permissions: 'require_escalated', justification: description }
      return { Bash: input, run_shell_command: input, bash: input, exec_command: { cmd: arg, ...escape } }
    }
  }
}
