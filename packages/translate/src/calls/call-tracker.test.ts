import { describe, expect, test } from 'vitest'
import { startTurn } from '../../test/start-turn.ts'
import { noteOf, resultText } from '../chunks/index.ts'

const ls = { kind: 'execute', rawInput: { command: 'ls' } }
const LS = 'bash {"command":"ls","description":"ls"}'
const done = { status: 'completed' }
const text = (value) => [{ type: 'content', content: { type: 'text', text: value } }]

describe('order', () => {
  test('text waits for an earlier call whose arguments have not come', () => {
    const turn = startTurn()
    turn.call('a', { kind: 'execute', status: 'in_progress', rawInput: {} })
    turn.say('later')
    expect(turn.lines()).toEqual([])
    turn.update('a', ls)
    expect(turn.lines()).toEqual([`call 1 ${LS}`, 'text "later"'])
  })

  test('text does not wait for a call that has arguments, nor without bound for one that has none', () => {
    const turn = startTurn()
    turn.call('a', ls)
    turn.say('x')
    turn.call('b', {})
    turn.say('y'.repeat(3000))
    expect(turn.events.map(({ type }) => type)).toEqual(['tool-call', 'text', 'tool-call', 'text'])
  })

  test('a call passes a waiting call, but not text', () => {
    const turn = startTurn()
    turn.call('a', {})
    turn.ask('b', ls)
    turn.say('x')
    turn.ask('c', ls)
    expect(turn.lines()).toEqual([`call 1 ${LS}`, 'call 2 other {}', 'text "x"', `call 3 ${LS}`])
  })
})

describe('closing', () => {
  test('late reports make no second card, but a new start under the same id does', () => {
    const turn = startTurn()
    turn.call('a', { ...ls, ...done })
    turn.update('a', { status: 'in_progress' })
    turn.call('a', { ...ls, ...done })
    expect(turn.ask('a', ls).callId).toBeUndefined()
    expect(turn.lines()).toEqual([`call 1 ${LS}`, 'unknown 1 ""'])
    turn.call('a', { ...ls, status: 'in_progress' })
    expect(turn.events).toHaveLength(3)
  })

  test('a cancel keeps the output so far and says that the command may be running', () => {
    const turn = startTurn()
    turn.call('a', { ...ls, status: 'in_progress', content: text('half') })
    turn.end('cancelled', true)
    turn.say('too late')
    turn.ask('b', ls).decide('rejected')
    expect(turn.lines()).toEqual([
      `call 1 ${LS}`,
      'cancelled 1 "half\\nInterrupted. If it had started, the command may still be running."',
    ])
  })

  test.each([
    ['a command without output', ls, '', 'failed 1 "(no output)\\n[exit code: 3]" {"exitCode":3}'],
    ['a command whose output repeats it', ls, 'Exit code 3\nboom', 'failed 1 "boom\\n[exit code: 3]" {"exitCode":3}'],
    ['a read made by a command', { kind: 'read', rawInput: { path: 'a' } }, 'missing', 'failed 1 "missing"'],
  ])('the exit code of %s', (_name, call, data, line) => {
    const turn = startTurn()
    turn.call('a', call)
    turn.update('a', { status: 'failed', _meta: { terminal_output: { data }, terminal_exit: { exit_code: 3 } } })
    expect(turn.lines().at(-1)).toBe(line)
  })

  test('a released call goes on as a task, which ends with its output', () => {
    const turn = startTurn()
    const { callId, decide } = turn.ask('a', ls)
    turn.translator.release(callId)
    expect(turn.events).toHaveLength(1)
    decide('allowed')
    turn.translator.release(callId)
    turn.update('a', { content: text('one') })
    turn.update('a', { ...done, rawOutput: { output: 'one two', exitCode: 2 } })
    expect(turn.lines().slice(1)).toEqual([
      'background 1 "Still running in the background."',
      'command running "ls"',
      'output 1 "one"',
      'command failed "ls"',
    ])
    expect(noteOf(turn.events.at(-1))).toBe('[failed: ls]\none two\n[exit code: 2]')
  })

  test.each([
    [true, ['reasoning "[tool: List]\\n"']],
    [false, []],
  ])('without cards, emitToolCalls %s', (emitToolCalls, lines) => {
    const turn = startTurn({ cards: false, emitToolCalls })
    turn.call('a', { ...ls, title: 'List', status: 'in_progress' })
    turn.update('a', done)
    expect(turn.lines()).toEqual(lines)
  })
})

test.each([
  ['search', { pattern: 'x', glob: '*.ts', '-n': true }, 'grep {"pattern":"x","include":"*.ts"}'],
  ['fetch', { url: 'https://example.com', prompt: 'p' }, 'web_fetch {"url":"https://example.com"}'],
  ['fetch', { query: 'q' }, 'other {"query":"q"}'],
  ['read', { path: 'f', offset: '3', limit: 2 }, 'read {"file_path":"f","limit":2}'],
  ['execute', { command: 'a\nb' }, 'bash {"command":"a\\nb","description":"a"}'],
  ['execute', { command: ['echo', 'a b'] }, `bash {"command":"echo 'a b'","description":"echo 'a b'"}`],
  ['execute', { command: 7 }, 'other {"command":7}'],
  ['think', 'words', 'other {"input":"words"}'],
])('a %s call with %j', (kind, rawInput, card) => {
  const turn = startTurn()
  turn.call('a', { kind, rawInput, ...done })
  expect(turn.lines()[0]).toBe(`call 1 ${card}`)
})

describe('permissions', () => {
  test('editedPaths names every file of a patch, with the target of a move', () => {
    const turn = startTurn({ command: 'opencode' })
    const patchText = '*** Begin Patch\n*** Update File: a\n*** Move to: ../b\n*** Delete File: c\n*** End Patch'
    turn.call('a', { kind: 'edit', rawInput: { patchText } })
    const { editedPaths } = turn.ask('a', { rawInput: { filepath: 'd', files: [{ filePath: 'e', movePath: 'f' }] } })
    expect(editedPaths).toEqual(['a', '../b', 'c', 'd', 'e', 'f'])
  })

  test('editedPaths is empty for a command, and when there are too many to keep', () => {
    const turn = startTurn()
    const locations = Array.from({ length: 1001 }, (_, index) => ({ path: `f${index}` }))
    expect(turn.ask('a', { ...ls, locations: [{ path: 'f' }] }).editedPaths).toEqual([])
    expect(turn.ask('b', { kind: 'edit', locations }).editedPaths).toEqual([])
  })

  test.each(['other', 'claude-agent-acp', 'codex-acp', 'gemini', 'qwen', 'opencode'])(
    'a command of %s cannot pass for a bridged call',
    (command) => {
      const turn = startTurn({ command, bridge: { server: 'harness', tools: ['t'] } })
      for (const title of ['mcp__harness__t', 'harness_t', 'harness: t', 'mcp_harness_t']) {
        const call = { title, kind: 'execute', rawInput: { command: title, server: 'harness', tool: 't' } }
        turn.call(title, call)
        expect(turn.ask(title, call).bridged).toBeUndefined()
      }
    },
  )

  test.each(['mcp__host__a_b', 'host__a_b', 'host___a_b', 'host-a_b', 'host/a_b', 'mcp_host_a-b', 'host: a_b'])(
    'a bridged call named %s makes no card',
    (title) => {
      const turn = startTurn({ bridge: { server: 'host', tools: ['a_b'] } })
      turn.call('a', { title, kind: 'other', status: 'in_progress', rawInput: { text: 'x' } })
      expect(turn.ask('a', { title: 'Allow?' }).bridged).toBe('a_b')
      turn.update('a', done)
      expect(turn.events).toEqual([])
    },
  )

  test('a change is reported unless it was allowed or failed', () => {
    const turn = startTurn()
    const edit = (path) => ({ kind: 'edit', title: path, locations: [{ path }] })
    turn.ask('a', edit('allowed')).decide('allowed')
    turn.ask('b', edit('rejected')).decide('rejected')
    turn.call('c', edit('silent'))
    turn.call('d', { ...edit('failed'), status: 'failed' })
    for (const id of 'abcdc') turn.update(id, done)
    expect(turn.changes.map(({ paths }) => paths)).toEqual([['rejected'], ['silent']])
  })
})

describe('subagents', () => {
  const launch = { rawInput: { description: 'Look' }, _meta: { claudeCode: { toolName: 'Agent' } } }

  test('inner calls show live, the words stay out, and the card comes at the end', () => {
    const turn = startTurn({ command: 'claude-agent-acp' })
    turn.call('outer', launch)
    turn.say('inner words', { claudeCode: { parentToolUseId: 'outer' } })
    turn.call('inner', { ...ls, ...done, _meta: { claudeCode: { parentToolUseId: 'outer' } } })
    turn.update('outer', { status: 'failed', content: text('no') })
    expect(turn.lines()).toEqual([
      'subagent running "Look"',
      `call 1 ${LS} in outer`,
      'unknown 1 ""',
      'call 2 other {"description":"Look"}',
      'failed 2 "no"',
      'subagent failed "Look"',
    ])
  })

  test('an unknown agent’s subagent does not hold back its inner calls', () => {
    const turn = startTurn()
    turn.call('outer', { status: 'in_progress', rawInput: { description: 'Look', subagent_type: 'general' } })
    turn.call('inner', { ...ls, ...done, _meta: { parentToolCallId: 'outer' } })
    expect(turn.lines()).toEqual(['subagent running "Look"', `call 1 ${LS} in outer`, 'unknown 1 ""'])
  })

  test('notes can be silenced', () => {
    const turn = startTurn({ command: 'claude-agent-acp', subagentNotes: false })
    turn.call('outer', { ...launch, ...done })
    const tasks = turn.events.filter(({ task }) => task)
    expect(tasks.map((event) => noteOf(event))).toEqual([undefined, undefined])
  })

  test('an update addressed to the subagent ends it, once', () => {
    const turn = startTurn({ command: 'devin' })
    const tool = 'cognition.ai/inferenceToolName'
    turn.call('a', { ...done, rawInput: { title: 'Look' }, _meta: { [tool]: 'run_subagent' } })
    const _meta = { [tool]: 'exec', 'cognition.ai/subagent_context': { parentAgentId: 'sub' } }
    turn.call('b', { ...done, rawInput: ls.rawInput, _meta })
    turn.update('sub', done)
    turn.update('sub', done)
    expect(turn.lines()).toEqual([
      'subagent running "Look"',
      'call 1 other {"title":"Look"}',
      'succeeded 1 ""',
      `call 2 ${LS} in a`,
      'unknown 2 ""',
      'subagent completed "Look"',
    ])
  })
})

describe('limits', () => {
  const mask = (value) => value.replaceAll('SECRET-KEY', '***')

  test('output, arguments and diffs are masked, then cut visibly', () => {
    const huge = `x${'SECRET-KEY'.repeat(200_000)}`
    const turn = startTurn({ mask })
    const side = huge.slice(0, 200_001)
    const diffs = Array.from({ length: 8 }, () => ({ type: 'diff', path: 'f', oldText: side, newText: side }))
    const subject = turn.ask('a', { title: huge, rawInput: { list: Array(50).fill(huge) } })
    turn.update('a', { ...done, content: [...text(huge), ...diffs] })
    const shown = JSON.stringify(turn.events)
    expect(shown.length).toBeLessThan(1_000_000)
    expect(shown + subject.summary).not.toMatch(/SEC|KEY/)
    expect(subject.isWhole).toBe(false)
    expect(resultText(turn.events[1].result)).toMatch(/\n\[… 550001 characters cut …\]\n\[… 4 more diffs cut …\]$/)
  })

  test('streamed output keeps its start and end, and a secret split between pieces is masked', () => {
    const turn = startTurn({ mask })
    const pieces = [...Array(30_000).fill('ET-KEY.SECR'), 'ET-KEY last']
    turn.call('a', { ...ls, _meta: { terminal_output: { data: 'SECR' } } })
    for (const data of pieces) turn.update('a', { _meta: { terminal_output: { data } } })
    turn.update('a', { ...done, _meta: { terminal_exit: { exit_code: 2 } } })
    const { text: output, ...rest } = turn.events.at(-1).result
    expect(output).toMatch(/^[*.]{25000}\n\[…\]\n[*.]{24995} last$/)
    expect(rest).toEqual({ outcome: 'failed', isError: true, exitCode: 2, cut: { characters: 70_008 } })
    expect(JSON.stringify(turn.events)).not.toMatch(/SEC|KEY/)
  })

  test('deeply nested arguments are cut', () => {
    const turn = startTurn()
    turn.call('a', { ...done, rawInput: JSON.parse(`${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`) })
    expect(turn.lines()[0]).toMatch(/^call 1 other (\{"a":){17}"\[…\]"/)
  })
})

test.each([{ isError: true }, { is_error: true }, { result: { isError: true } }, { error: 'No such note' }])(
  'a completed call whose result says %j has failed',
  (rawOutput) => {
    const turn = startTurn()
    turn.call('a', { title: 'add', rawInput: { note: 1 }, status: 'completed', rawOutput })
    expect(turn.events.at(-1).result.outcome).toBe('failed')
  },
)

test('a request to run the same command in another folder is another action', () => {
  const turn = startTurn()
  const run = (cwd) => ({ kind: 'execute', title: 'make', rawInput: { command: 'make', cwd } })
  turn.call('a', { ...run('/one'), status: 'in_progress' })
  turn.ask('b', run('/two')).decide('allowed')
  for (const id of ['a', 'b']) turn.update(id, { status: 'completed', rawOutput: { output: id, exit_code: 0 } })
  turn.end()
  expect(turn.events.flatMap(({ call }) => call?.arguments.workdir ?? [])).toEqual(['/one', '/two'])
})

test('a command that runs after it was refused is shown to have run', () => {
  const turn = startTurn()
  const run = { kind: 'execute', title: 'rm x', rawInput: { command: 'rm x' } }
  turn.ask('request', run).decide('rejected')
  turn.call('again', { ...run, status: 'in_progress' })
  turn.update('again', { status: 'completed', rawOutput: { output: 'gone', exit_code: 0 } })
  turn.end()
  expect(turn.events.flatMap(({ result }) => result?.outcome ?? [])).toEqual(['refused', 'succeeded'])
})
