import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { createProvider, type Conversation, type Message, type Policy } from '@dsh-llm-acp/provider'
import { startMockModel } from '@dsh-llm-acp/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { killAllWith, processesWith } from '../support/processes.ts'
import { setUpRealAgent } from '../support/real-agent.ts'
import { until } from '../support/until.ts'

test.each(['droid', 'kimi'] as const)(
  "%s runs its commands in the client's terminal, under the preset",
  async (name) => {
    // Outside the temp folder, where a sandbox may allow more.
    const root = mkdtempSync(join(homedir(), '.cache', 'dsh-llm-acp-terminals-'))
    const [home, cwd] = [join(root, 'home'), join(root, 'workspace')]
    for (const folder of [home, cwd]) mkdirSync(folder)
    writeFileSync(join(cwd, 'loop.sh'), 'echo begun; while true; do sleep 0.1; done')
    const { server, mock } = setUpRealAgent(name, home, await startMockModel())
    const provider = createProvider({ settings: { servers: { agent: server } } })
    const loops = () => processesWith(`HOME=${home}`).filter(({ command }) => command === 'sh loop.sh')
    onTestFinished(async () => {
      await provider.close()
      await killAllWith(`HOME=${home}`)
      await mock.close()
      rmSync(root, { recursive: true, force: true, maxRetries: 5 })
    })

    let policy: Policy = { preset: 'workspace-write' }
    const asked: unknown[] = []
    const messages: Message[] = []
    const conversation: Conversation = {
      id: name,
      cwd,
      policy: () => policy,
      approve: ({ command }) => asked.push(command) > 0,
    }
    function start(content: string, signal?: AbortSignal) {
      messages.push({ id: `${messages.length}`, role: 'user', content })
      return provider.startTurn({ server: 'agent', conversation, messages: [...messages], signal })
    }
    async function results(turn: ReturnType<typeof start>) {
      return (await Array.fromAsync(turn)).flatMap((event) => (event.type === 'tool-result' ? event.result : []))
    }

    const keep = 'echo kept > $TMPDIR/note; touch inside ../outside'
    const show = 'cat $TMPDIR/note; exit 3'
    expect(await results(start(`[[shell ${keep}]] [[shell ${show}]]`))).toMatchObject([
      { isError: true, text: expect.stringMatching(/outside.*(Read-only|denied)/) },
      { isError: true, text: 'kept\n', exitCode: 3 },
    ])
    expect([asked, existsSync(join(cwd, 'inside')), existsSync(join(root, 'outside'))]).toEqual([
      [keep, show],
      true,
      false,
    ])
    expect(
      provider
        .server('agent')!
        .traffic()
        .some(({ text }) => text.includes('"terminal/create"')),
    ).toBe(true)

    const stop = new AbortController()
    const stopped = []
    for await (const event of start('[[shell sh loop.sh]]', stop.signal).events) {
      if (event.type === 'tool-result') stopped.push(event.result)
      if (event.type !== 'tool-output') continue
      expect(loops()).not.toEqual([])
      stop.abort()
    }
    expect(stopped).toMatchObject([{ outcome: 'cancelled', text: 'begun\n' }])
    await until('the loop to end', () => loops().length === 0, 20_000)

    policy = { preset: 'read-only' }
    expect(await results(start('[[shell touch later]]'))).toMatchObject([{ isError: true }])
    expect(existsSync(join(cwd, 'later'))).toBe(false)
  },
)
