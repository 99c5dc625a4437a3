import { expect, test } from 'vitest'
import { startTurn } from '../../test/start-turn.ts'

const text = (value) => [{ type: 'content', content: { type: 'text', text: value } }]
const run = (command, rest) => ({ kind: 'execute', rawInput: { command, ...rest } })
const write = (newText, oldText = null) => ({ kind: 'edit', content: [{ type: 'diff', path: 'f', oldText, newText }] })
const linesOf = (count, name) => Array.from({ length: count }, (_, index) => `${name} ${index}\n`).join('')

test('the command is whole and real, while the summary is masked and shows hidden characters', () => {
  const command = `echo SECRET ${'x'.repeat(100_000)} \u202E\u200B; rm -rf ${'y'.repeat(100_000)}`
  const turn = startTurn({ mask: (words) => words.replaceAll('SECRET', '***') })
  const subject = turn.ask('a', run(command))
  expect(subject).toMatchObject({ command, input: { command }, isWhole: true })
  expect(subject.summary).toBe(`Run: ${command.replace('SECRET', '***').replace('\u202E\u200B', '<U+202E><U+200B>')}`)
  expect(JSON.stringify(subject.summaryText)).not.toContain('SECRET')
  expect(subject.summaryText.zh).toMatch(/^运行：echo/)
  turn.ask('b', run('ls\u202E'))
  expect(turn.events.at(-1).call.arguments.command).toBe('ls<U+202E>')
})

test('arguments that are streamed as text are the call’s arguments', () => {
  const turn = startTurn()
  turn.call('a', { title: 'Bash', kind: 'execute', status: 'in_progress', content: text('{"command":"ls &') })
  turn.update('a', { content: text('{"command":"ls && rm f"}') })
  expect(turn.ask('a', { content: text('Running: ls…') }).summary).toBe('Run: ls && rm f')
  expect(turn.lines()).toEqual(['call 1 bash {"command":"ls && rm f","description":"ls && rm f"}'])
})

test('a title fills a card, but is no command to approve by', () => {
  const turn = startTurn()
  const subject = turn.ask('a', { kind: 'execute', title: 'ls' })
  expect([subject.card, subject.summary, subject.command]).toEqual(['bash', 'ls', undefined])
  expect(turn.ask('b', { kind: 'execute', title: 'List the files' }).card).toBe('other')
})

test.each([
  ['a lesser kind', write('x'), { kind: 'read' }, { kind: 'edit', summary: 'Change f\n+ x' }],
  ['an edit in place of a command', run('rm f'), write('x'), { kind: 'execute', editedPaths: [] }],
  ['a shortened command', run('ls && rm f'), run('ls &…'), { command: 'ls && rm f' }],
  ['another command', run('rm f'), run('ls'), { command: 'rm f\nls', summary: 'Run: rm f\nRun: ls' }],
  ['fewer paths', { kind: 'edit', locations: [{ path: '/etc/x' }] }, write('x'), { editedPaths: ['/etc/x', 'f'] }],
])('%s does not make a call look more harmless', (_name, first, request, expected) => {
  const turn = startTurn()
  turn.call('a', first)
  expect(turn.ask('a', request)).toMatchObject(expected)
})

test('arguments that change what a call does are shown', () => {
  const turn = startTurn()
  expect(turn.ask('a', run('ls', { timeout: 5, env: { A: '1' } })).summary).toBe('Run: ls\n{"env":{"A":"1"}}')
  expect(turn.ask('c', run('ls', { sandbox: false, is_background: false })).summary).toBe('Run: ls\n{"sandbox":false}')
  const rawInput = { path: 'f', old_string: 'a', new_string: 'b', replace_all: true }
  expect(turn.ask('b', { kind: 'edit', rawInput }).summary).toBe('Change f\nEvery occurrence is replaced.\n- a\n+ b')
})

test('an overwrite shows its real change, in the approval and in the result', () => {
  const before = linesOf(40, 'line')
  const after = before.replace('line 0', 'first').replace('line 39', 'last')
  const turn = startTurn()
  const subject = turn.ask('a', write(after)).against(new Map([['f', before]]))
  expect(subject.summary).toBe(
    'Change f\n- line 0\n+ first\n  line 1\n  line 2\n…\n  line 37\n  line 38\n- line 39\n+ last',
  )
  turn.update('a', { ...write(after), status: 'completed' })
  expect(turn.events.at(-1).result.diffs).toEqual([{ path: 'f', oldText: before, newText: after }])
})

test('a change of every line is shown whole', () => {
  const { summary } = startTurn().ask('a', write(linesOf(5000, 'new'), linesOf(5000, 'old')))
  expect(summary.split('\n')).toHaveLength(10_001)
})

test('a plan under review is given as Markdown', () => {
  const turn = startTurn()
  expect(turn.ask('a', { kind: 'switch_mode', rawInput: { plan: '# Plan\n1. Go' } }).plan).toBe('# Plan\n1. Go')
  expect(turn.ask('b', { _meta: { toolName: 'exit_plan_mode' }, rawInput: { plan: 'Go' } }).plan).toBe('Go')
  expect(turn.ask('c', run('rm f', { plan: 'Go' })).plan).toBeUndefined()
})
