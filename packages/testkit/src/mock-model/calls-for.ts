import type { Conversation, ToolCall } from './types.ts'

type Offered = Omit<Conversation, 'history'>

/** A tool that can do a directive's job, and the input of each call to it. */
type Way = [tool: string, ...inputs: ToolCall['input'][]]

const PLAN = [
  ['Inspect the code', 'in_progress'],
  ['Make the change', 'pending'],
] as const

/** The calls that carry out one directive, given the tools that an agent offers. */
export function callsFor(verb: string, arg: string, { tools, parameters = {} }: Offered): ToolCall[] {
  if (verb === 'tool') {
    const [, name = '', json] = /^(\S+)\s*(.*)$/s.exec(arg) ?? []
    return [{ name, input: JSON.parse(json || '{}') }]
  }
  // Recent Codex models see one tool, which runs JavaScript that calls the real ones.
  if (tools.includes('functions.exec')) {
    const inner = ['apply_patch', 'exec_command', 'update_plan', `mcp__${arg.split(' ', 2).join('__')}`]
    return callsFor(verb, arg, { tools: inner }).map(({ name, input }) => ({
      name: 'functions.exec',
      input: `text(await tools.${name}(${JSON.stringify(input)}))`,
    }))
  }
  const ways = waysFor(verb, arg)
  // Claude hides rarely used tools until ToolSearch loads them.
  if (tools.includes('ToolSearch') && tools.includes('Bash') && (verb === 'plan' || verb === 'mcp')) {
    return [{ name: 'ToolSearch', input: { query: `select:${ways[0]?.[0]}` } }, ...callsOf(ways[0])]
  }
  // Agents give one name to tools with different arguments.
  const fits = ([tool, input = {}]: Way): boolean => {
    const declared = verb === 'mcp' ? undefined : parameters[tool]
    return !declared || (typeof input === 'object' && Object.keys(input).every((key) => declared.includes(key)))
  }
  return callsOf(ways.find((way) => tools.includes(way[0]) && fits(way)))
}

function callsOf([name, ...inputs]: Way = ['']): ToolCall[] {
  return inputs.map((input) => ({ name, input }))
}

/** Every known way to do the job, best first. */
function waysFor(verb: string, arg: string): Way[] {
  const each = (tools: string[], inputs: object[]): Way[] =>
    tools.flatMap((tool) => inputs.map((input): Way => [tool, input]))
  const onFile = (...rests: object[]): object[] =>
    ['file_path', 'filePath', 'path'].flatMap((key) => rests.map((rest) => ({ [key]: arg, ...rest })))
  const patching = (body: string): Way[] => {
    const input = `*** Begin Patch\n${body}\n*** End Patch\n`
    return [
      ['apply_patch', input],
      ['apply_patch', { input }],
    ]
  }
  switch (verb) {
    case 'write':
      return [
        ...each(['Write', 'write_file', 'write', 'Create'], onFile({ content: 'hello\n' })),
        ['create', { path: arg, file_text: 'hello\n' }],
        ...patching(`*** Add File: ${arg}\n+hello`),
      ]
    case 'edit': {
      const change = { old_string: 'hello', new_string: 'goodbye' }
      const spellings = [
        change,
        { oldString: 'hello', newString: 'goodbye' },
        { old_str: 'hello', new_str: 'goodbye' },
        { edits: [{ oldText: 'hello', newText: 'goodbye' }] },
      ]
      return [
        ...each(['Edit', 'edit'], onFile(...spellings)),
        ['replace', { file_path: arg, ...change, instruction: 'Change the greeting' }],
        ...patching(`*** Update File: ${arg}\n@@\n-hello\n+goodbye`),
      ]
    }
    case 'read':
      return [
        ...each(['Read', 'read_file', 'read', 'view'], onFile({})),
        ['read_files', { files: [{ path: arg }] }],
        ['exec_command', { cmd: `cat ${arg}` }],
      ]
    case 'plan':
      return waysToPlan()
    case 'mcp':
      return waysToCallMcp(arg)
    default: {
      const description = 'Run a test command'
      const escape = verb === 'escalate' && { sandbox_permissions: 'require_escalated', justification: description }
      return [
        ...each(['Bash', 'run_shell_command', 'bash', 'shell'], [{ command: arg, description }, { command: arg }]),
        ['exec_command', { cmd: arg, ...escape }],
        ['run_commands', { commands: [arg] }],
        ['Execute', { command: arg, summary: description, riskLevel: 'medium', riskLevelReason: 'A test' }],
      ]
    }
  }
}

function waysToPlan(): Way[] {
  return [
    ['TaskCreate', ...PLAN.map(([subject]) => ({ subject, description: subject }))],
    // Droid takes a numbered list as text.
    ['TodoWrite', { todos: PLAN.map(([step, status], index) => `${index + 1}. [${status}] ${step}`).join('\n') }],
    ['update_plan', { plan: PLAN.map(([step, status]) => ({ step, status })) }],
    ['write_todos', { todos: PLAN.map(([description, status]) => ({ description, status })) }],
    ['todo_write', { todos: PLAN.map(([content, status], index) => ({ id: `${index + 1}`, content, status })) }],
    ['todowrite', { todos: PLAN.map(([content, status]) => ({ content, status, priority: 'medium' })) }],
    ['TodoList', { todos: PLAN.map(([title, status]) => ({ title, status })) }],
  ]
}

function waysToCallMcp(arg: string): Way[] {
  const [, server, tool, json] = /^(\S+) (\S+)\s*(.*)$/s.exec(arg) ?? []
  const name = `mcp__${server}__${tool}`
  const input = json ? JSON.parse(json) : { text: 'ping' }
  const path = `tools[${JSON.stringify(server)}][${JSON.stringify(tool)}]`
  return [
    [name, input],
    [`mcp_${server}_${tool}`, input],
    ...['_', '-', '__', '___'].map((joint): Way => [`${server}${joint}${tool}`, input]),
    ['tool_call', { name, arguments: input }],
    // OpenCode 2 reaches MCP tools from JavaScript.
    ['execute', { code: `return await ${path}(${JSON.stringify(input)})` }],
  ]
}
