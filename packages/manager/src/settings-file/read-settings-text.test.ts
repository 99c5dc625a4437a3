import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readSettingsText } from './read-settings-text.ts'

const read = (text: string) => readSettingsText(text, 'llm-acp')
const withEnv = (line: string) => `llm-acp:\n  env:\n    ${line}\n`

test.each(['007', '1.10', '1e3', '12345678901234567890', '0x1F', '0o17', '+5', '.5', '-0', '.inf', '.NaN', 'True'])(
  'restores %s wherever it is text',
  (value) => {
    const text = `shared: &n ${value}\nllm-acp:\n  env: {A: ${value}, B: *n}\n  servers: {a: {args: [${value}, 1]}}\n`
    expect(read(text)).toMatchObject({
      sections: { 'llm-acp': { env: { A: value, B: value }, servers: { a: { args: [value, 1] } } } },
      problems: [],
    })
  },
)

test('leaves alone what reads the same, what is a number or a switch, and other sections', () => {
  const text = `
other: { id: 007, path: "C:\\new" }
llm-acp:
  idleTimeoutMs: 1e3
  emitProgress: True
  env: { PORT: 8080, DEBUG: true, ID: '007', TAGGED: !!str 007, PATH: "C:\\\\new" }
  servers:
    a:
      harnessTools: False
      options: { fast: True }
      args: #none yet
      env:
        LATER: # to be filled in
`
  expect(read(text)).toEqual({ sections: parse(text), problems: [] })
  expect(read('')).toEqual({ sections: {}, problems: [] })
})

test.each([
  [withEnv('KEY: #hunter2'), 'line 3 a value that starts with #'],
  [withEnv('KEY: !hunter2'), 'line 3 a value that starts with !'],
  [withEnv('KEY: &hunter2'), 'line 3 a value that starts with &'],
  [withEnv('KEY: *hunter2'), 'a value that starts with *'],
  [withEnv('KEY: @hunter2'), 'not valid YAML at line 3'],
  [withEnv('KEY: null'), 'line 3 null, which YAML reads as nothing'],
  ['llm-acp:\n  cwd: ~\n', 'line 2 ~, which YAML reads as nothing'],
  [withEnv('KEY: "C:\\tools\\new"'), 'line 3 a Windows path in double quotes'],
  [withEnv('KEY: "C:\\Users\\hunter2"'), 'backslashes in single quotes'],
  ['llm-acp:\n\tenv: {KEY: hunter2}\n', 'Indent with spaces'],
  ['llm-acp:\n\u00A0\u00A0env: {KEY: hunter2}\n', 'no-break or wide spaces'],
  [withEnv('KEY: a\n    KEY: hunter2'), 'line 4 (DUPLICATE_KEY)'],
  [withEnv('KEY: hunter2').replaceAll('\n', '\r'), 'old Mac line ends'],
  [`# agents\n${withEnv('KEY: hunter2')}`.replaceAll('\n', '\r'), 'old Mac line ends (CR), first at line 1'],
  [withEnv('A: a # pasted\r    KEY: hunter2'), 'old Mac line ends (CR), first at line 3'],
  ['```yaml\n' + withEnv('KEY: hunter2') + '```\n', 'Remove the ``` lines'],
  [withEnv('KEY:\u00A0hunter2\n    B: b'), 'no-break or wide spaces'],
  [withEnv('KEY:\u00A0hunter2'), 'line 3 a no-break or wide space after a key'],
  ['llm-acp: hunter2\n', 'needs a map under "llm-acp"'],
  ['llm_acp:\n  servers: {}\n', 'Did you mean "llm-acp"?'],
  ['dsh-llm-acp:\n  servers: {}\n', 'Did you mean "llm-acp"?'],
  ['llm-acp:\nservers: {}\n', 'Indent it under "llm-acp"'],
  [Buffer.from(withEnv('KEY: hunter2'), 'utf16le').toString(), 'UTF-16'],
])('names the fault in %j', (text, cause) => {
  const { problems } = read(text)
  expect(problems).toMatchObject([{ en: expect.stringContaining(cause) }])
  expect(JSON.stringify(problems)).not.toContain('hunter2')
})

test('adds quotes and changes nothing else, be it a comment, an anchor or another section', () => {
  const file = (q: string) =>
    `\uFEFFother: {id: 007}\r\nllm-acp:\r\n    idleTimeoutMs: 1e3\r\n    env: &shared {A: &a ${q}007${q}, B: *a}\r\n` +
    `    servers:\r\n        a:\r\n            env: *shared\r\n            args:\r\n            - ${q}1.10${q}   # why\r\n`
  expect(read(file('')).quoted).toBe(file("'"))
  expect(read(file("'"))).toEqual({ sections: read(file('')).sections, problems: [] })
})

test('offers no text to save for a file that is not UTF-8', () => {
  const text = Buffer.from(withEnv('ID: 007 # Zürich'), 'latin1').toString()
  expect(read(text)).toMatchObject({ sections: { 'llm-acp': { env: { ID: '007' } } }, quoted: undefined })
})
