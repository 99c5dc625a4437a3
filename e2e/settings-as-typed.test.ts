import { lstatSync, readFileSync, renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, DEEPSEEK, type Dsh } from './support/index.ts'

const NUMBERS = ['007', '1.10', '1e3', '12345678901234567890', '0x1F', 'True']
const ECHO = script({ echoEnv: 'ARGS' }, ...NUMBERS.map((_, index) => ({ echoEnv: `N${index}` })), { echoEnv: 'WORD' })
const echoed = (word: string) =>
  `ARGS=${NUMBERS.join(' ')}${NUMBERS.map((value, index) => `N${index}=${value}`).join('')}WORD=${word}`

/** The agent runs behind a shell that passes it the arguments as a variable. */
function settings(dsh: Dsh, word: string): string {
  const { command, args } = dsh.scriptedAgent().server
  return `agent-default-model: {provider: acp-echo, model: default}
llm-acp:
  servers:
    echo: # my agent
      command: [sh, -c, 'ARGS="$*" exec ${command} ${args[0]} {}', sh]
      args: [${NUMBERS.join(', ')}]
      env:
${NUMBERS.map((value, index) => `        N${index}: ${value}`).join('\n')}
        WORD: ${word}
`
}

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')

test('numbers reach the agent as typed, and a linked file saved by Notepad gains only quotes', async () => {
  const dsh = await createDsh()
  const text = `\uFEFF${settings(dsh, 'Zürich').replaceAll('\n', '\r\n')}`
  const [link, target] = [join(dsh.home, 'settings.yaml'), join(dsh.root, 'dotfiles.yaml')]
  dsh.writeSettings(text)
  renameSync(link, target)
  symlinkSync(target, link)
  expect(await dsh.headless(ECHO)).toMatchObject({ code: 0, stdout: `${echoed('Zürich')}\n`, stderr: '' })
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect(readFileSync(target, 'utf8')).toContain("N0: '007'")
  expect(readFileSync(target, 'utf8').replaceAll("'", '')).toBe(text.replaceAll("'", ''))
})

test('a UTF-16 file is named as the reason that dsh does not start', async () => {
  const dsh = await createDsh()
  dsh.writeSettings(utf16(settings(dsh, 'a')))
  expect(await dsh.headless(ECHO)).toMatchObject({ code: 1, stderr: expect.stringContaining('is saved as UTF-16') })
})

test("edits to a running dsh apply as typed or are explained, and survive dsh's own saves", async () => {
  const dsh = await createDsh()
  dsh.configure({ servers: {} })
  const web = await dsh.startWeb()
  const state = async () => JSON.stringify((await web.call('watch', {}, '/llm-acp')).snapshot.state)
  const echo = async () => (await (await web.createChat({ server: 'echo' })).run(ECHO)).text
  const file = () => readFileSync(join(dsh.home, 'settings.yaml'), 'utf8')

  dsh.writeSettings(settings(dsh, 'first'))
  await expect.poll(file).toMatch(/N0: ["']007["']/)
  await (await web.createChat()).selectModel(DEEPSEEK)
  expect(file()).toContain('# my agent')
  expect(await echo()).toBe(echoed('first'))

  const quoted = file()
  const withWord = (word: string) => quoted.replace('WORD: first', `WORD: ${word}`)
  for (const [content, cause] of [
    [utf16(quoted), 'is saved as UTF-16'],
    [quoted.replace('  servers:', '\tservers:'), 'Indent with spaces, not tabs'],
    [withWord('“curly”'), 'env.WORD has a typographic quote'],
    [Buffer.from(withWord('Zürich'), 'latin1'), 'env.WORD holds a character that is not UTF-8'],
    [withWord('#hunter2'), 'a value that starts with #'],
    [quoted.replace('llm-acp:', 'llm_acp:'), 'has a section'],
  ] as const) {
    dsh.writeSettings(content)
    await expect.poll(() => dsh.output, { message: 'the terminal' }).toContain(cause)
    expect(await state(), 'the page').toContain(cause)
  }
  expect(dsh.output).not.toContain('hunter2')

  dsh.writeSettings(withWord('mended'))
  await expect.poll(state).toContain('"id":"echo"')
  expect(await state()).not.toContain('settings.yaml')
  expect(await echo()).toBe(echoed('mended'))
})
