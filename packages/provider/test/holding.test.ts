import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { demoAgentCommand, script, scriptedSpawn } from '@dsh-llm-acp/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createMemoryStore } from '../src/storage/store.ts'
import { Chat, setUp, until } from './chat.ts'

const modes = { 'read-only': ['ask'], 'workspace-write': ['ask'], 'danger-full-access': ['free'] }
const dialect = { id: 'asker', tested: true, permissions: { modes, heldByApprovals: true } }
const dialects = [{ agentName: /^asker$/, packages: [], programs: [], dialect }]

/** A scripted agent that passes for a real process, on a system with no sandbox. */
function withNoSandbox({ name = 'unknown', version = '1', ...setup } = {}) {
  const agent = scriptedSpawn({ name, version, modes: ['ask', 'free'] })
  const site = setUp({ spawn: (request) => agent(request), sandbox: { backends: [] }, dialects, ...setup })
  return {
    ...site,
    trigger: agent.trigger,
    sent: () => agent.calls('session/prompt').length,
    status: () => site.provider.server('agent').status,
  }
}

describe('with no sandbox on the system', () => {
  test.each([{ preset: 'read-only' }, { preset: 'workspace-write' }, { preset: 'danger-full-access', planning: true }])(
    'an unknown agent is sent nothing under %j, a modeMap or not',
    async (policy) => {
      const modeMap = { 'read-only': 'ask', 'workspace-write': 'ask' }
      const { chat, sent, status } = withNoSandbox({ server: { modeMap } })
      chat.policy = policy
      expect(await chat.say('Hello')).toMatchObject({
        ending: 'PRESET_UNENFORCEABLE',
        message: expect.stringMatching(/No sandbox works.*full access.*"sandbox: off"/),
      })
      expect(sent()).toBe(0)
      expect(status()).toMatchObject({ state: 'failed', error: { code: 'PRESET_UNENFORCEABLE' } })
    },
  )

  test('nor is it sent a prompt outside any conversation, though it may be probed', async () => {
    const { provider, sent } = withNoSandbox()
    await provider.server('agent').discover()
    const { result } = provider.startTurn({ server: 'agent', messages: [{ id: '1', role: 'user', content: 'Sum up' }] })
    expect([(await result).finish.failure.code, sent()]).toEqual(['PRESET_UNENFORCEABLE', 0])
  })

  test('it works under full access, and with `sandbox: off`, where nothing is said to hold it', async () => {
    const { chat, provider, withServer, status } = withNoSandbox()
    chat.policy = { preset: 'danger-full-access' }
    expect((await chat.say('Hello')).ending).toBe('stop')
    expect(provider.server('agent').heldBy(chat.conversation)).toBeUndefined()
    chat.policy = { preset: 'read-only' }
    provider.configure(withServer({ sandbox: 'off' }))
    expect((await chat.say('Again')).ending).toBe('stop')
    expect(status()).toMatchObject({ heldBy: 'nothing', enforcesPresets: false })
  })

  test('an agent that asks needs none, though only its handshake names it', async () => {
    const { chat, status } = withNoSandbox({ name: 'asker' })
    expect((await chat.say('Hello')).ending).toBe('stop')
    expect(status().heldBy).toBe('approvals')
  })

  test.each([{ sandbox: 'always' }, { approvals: 'sandboxed' }, { modeMap: { 'workspace-write': 'free' } }])(
    'it does need one with %j',
    async (server) => {
      const { chat, status } = withNoSandbox({ name: 'asker', server })
      expect([(await chat.say('Hello')).ending, status().heldBy]).toEqual(['PRESET_UNENFORCEABLE', 'sandbox'])
    },
  )

  test('the demo agent runs', async () => {
    const { provider } = setUp({ spawn: undefined, sandbox: { backends: [] }, server: demoAgentCommand() })
    const turn = new Chat(provider).start('Hello')
    for await (const event of turn) if (event.type === 'reasoning') break
    expect((await turn.result).finish.kind).toBe('aborted')
  })
})

describe('with a sandbox that does not reach the agent', () => {
  /** Every program here is a stand-in, and the agent runs in this process. */
  function withSandbox({ line = 'acme', name = 'unknown', server = {} }) {
    const home = mkdtempSync(join(tmpdir(), 'holding-'))
    for (const program of ['bwrap', line.split(' ')[0]])
      writeFileSync(join(home, program), '#!/bin/sh\n', { mode: 0o755 })
    vi.stubEnv('PATH', home)
    onTestFinished(() => (vi.unstubAllEnvs(), vi.useRealTimers(), rmSync(home, { recursive: true })))
    const settings = { command: line, env: { HOME: home }, ...server }
    return { home, ...withNoSandbox({ name, sandbox: { backends: ['bubblewrap'] }, server: settings }) }
  }

  test.each([
    ['docker run -i acme', 'docker'],
    ['kubectl exec -i pod -- acme', 'kubectl'],
    ['wsl.exe acme', 'wsl'],
    ['env A=b ssh box acme', 'ssh'],
    ['sudo -u me podman run -i acme', 'podman'],
    ['sh -c "cd /srv && A=b exec systemd-run --pipe acme"', 'systemd-run'],
  ])('`%s` is sent nothing, and no label says that it is held', async (line, client) => {
    const { chat, provider, sent, status } = withSandbox({ line })
    expect(await chat.say('Hello')).toMatchObject({
      ending: 'PRESET_UNENFORCEABLE',
      message: expect.stringMatching(`through ${client},.*full access.*"sandbox: off"`),
    })
    expect([sent(), status().heldBy, provider.server('agent').heldBy(chat.conversation)]).toEqual([
      0,
      undefined,
      undefined,
    ])
  })

  test.each([
    [{ line: 'docker run -i acme', name: 'asker' }, 'approvals'],
    [{ line: 'docker run -i acme', server: { sandbox: 'off' } }, 'nothing'],
    [{ line: 'acme --runtime docker' }, 'sandbox'],
    [{ line: 'sh -c "cd /srv/docker && acme"' }, 'sandbox'],
  ])('%j runs, held by %s', async (setup, heldBy) => {
    const { chat, status } = withSandbox(setup)
    expect([(await chat.say('Hello')).ending, status().heldBy]).toEqual(['stop', heldBy])
  })

  const job = (state: string) => ({
    update: { sessionUpdate: 'subagent_update', sessionId: 'job', title: 'Build', state: { state } },
  })

  test.each([
    ['turn', 'off', 'auto', 'nothing', 'sandbox'],
    ['turn', 'auto', 'off', 'sandbox', 'nothing'],
    ['job', 'off', 'auto', 'nothing', 'sandbox'],
  ])(
    'a %s that began under `sandbox: %s` keeps its label after a change to %s',
    async (work, from, to, was, becomes) => {
      const { chat, provider, withServer, sent, trigger } = withSandbox({ server: { sandbox: from } })
      const label = ({ conversation } = chat) => provider.server('agent').heldBy(conversation)
      const untilJobEnds = [job('running'), { afterTurn: [{ waitFor: 'end' }, job('idle')] }]
      const turn = chat.say(script({ say: 'Working.' }, ...(work === 'job' ? untilJobEnds : [{ waitFor: 'end' }])))
      await (work === 'job' ? turn : until(() => expect(sent()).toBe(1)))

      provider.configure(withServer({ sandbox: to }))
      expect([label(), label(new Chat(provider))]).toEqual([was, becomes])
      trigger('end')
      await until(() => expect(label()).toBe(becomes))
    },
  )

  test.each([
    ['did change', -60_000, 'UNAPPROVED_CHANGE'],
    ['did not change', 60_000, 'stop'],
  ])('a reported edit of a file outside, which %s during the turn', async (_, turnBegins, ending) => {
    const { chat, home } = withSandbox({})
    writeFileSync(join(home, 'notes'), '')
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + turnBegins, shouldAdvanceTime: true })
    const paths = [join(home, 'missing'), join(home, 'notes')]
    expect((await chat.say(script({ tool: { title: 'Edit', kind: 'edit', paths, output: 'ok' } }))).ending).toBe(ending)
  })
})

test('an agent that changes something unasked needs the sandbox, after a restart too, until its version changes', async () => {
  const setup = { name: 'asker', store: createMemoryStore() }
  const { chat, status } = withNoSandbox(setup)
  const edit = script({ tool: { title: 'Edit', kind: 'edit', paths: ['/elsewhere/a'], output: 'ok' } })
  expect(await chat.say(edit)).toMatchObject({
    ending: 'UNAPPROVED_CHANGE',
    message: expect.stringContaining('version'),
  })
  expect([(await chat.say('Hello')).ending, status().heldBy]).toEqual(['PRESET_UNENFORCEABLE', 'sandbox'])
  expect((await withNoSandbox(setup).chat.say('Hello')).ending).toBe('PRESET_UNENFORCEABLE')

  const updated = withNoSandbox({ ...setup, version: '2' })
  expect([(await updated.chat.say('Hello')).ending, updated.status().heldBy]).toEqual(['stop', 'approvals'])
})

test('a preset that does not exist is refused by name', async () => {
  const { chat, prompts } = setUp()
  chat.policy = { preset: 'readonly' }
  expect(await chat.say('Hello')).toMatchObject({
    ending: 'INVALID_PRESET',
    message: expect.stringContaining('"readonly"'),
  })
  expect(prompts()).toEqual([])
})
