import { createProvider } from '@dsh-llm-acp/provider'
import { scriptedSpawn } from '@dsh-llm-acp/testkit'
import { onTestFinished } from 'vitest'
import { createAdapter } from '../src/index.ts'

/** A harness with only the required parts of a conversation. Its `log` has one line for each thing that it shows. */
export function createLoop(extras = {}, agent = {}) {
  const spawn = scriptedSpawn(agent)
  const provider = createProvider({
    settings: { servers: { agent: { command: process.execPath, sandbox: 'off' } } },
    spawn,
  })
  onTestFinished(() => provider.close())
  const [announced, heard] = [[], []]
  const adapter = createAdapter(provider, {
    storeImage: async () => ({ path: '/saved.png' }),
    onRoutes: (routes) => announced.push(routes),
    observer: {
      hear: (_server, _conversation, { type }) => heard.push(type),
      showInCards() {},
      isWatched: () => false,
      forget() {},
    },
  })
  const [log, messages, results] = [[], [], new Map()]
  let running = Promise.resolve()
  const hooks = {}
  let stopping
  let onTurnEnd

  const conversation = {
    id: 'chat',
    cwd: process.cwd(),
    policy: () => ({ preset: 'danger-full-access' }),
    mirror: (calls) =>
      calls.map(({ call, result }) => {
        results.set(call.id, result)
        return { id: call.id, name: call.title, arguments: call.arguments }
      }),
    holdTurn(_selection, listeners) {
      onTurnEnd = listeners.onTurnEnd
      return () => (onTurnEnd = undefined)
    },
    whenIdle: () => running,
    wake(words) {
      log.push(`(${words})`)
      running = runTurn(true)
    },
    ...extras,
  }

  async function runStep(request) {
    const calls = []
    let finish
    await hooks.beforeStep?.()
    for await (const chunk of adapter.stream(request)) {
      if (hooks.discardsAfterStop && request.signal.aborted) return { kind: 'aborted' }
      if (chunk.type === 'finish') finish = chunk.reason
      if (chunk.type !== 'block-end') continue
      if (chunk.block.type === 'tool-call') calls.push(chunk.block)
      else log.push(chunk.block.text.trim())
    }
    for (const { id, name } of calls) log.push(`${name}: ${(await results.get(id)).outcome}`)
    return finish
  }

  async function runTurn(isWakeUp) {
    const { signal } = (stopping = new AbortController())
    const request = { route: 'acp-agent', model: 'default', conversation: hooks.conversation ?? conversation, signal }
    const step = () => runStep({ ...request, messages: () => messages, isWakeUp: () => isWakeUp })
    let finish = await step()
    while (finish.kind === 'tool-calls' && !signal.aborted) finish = await step()
    messages.push({ id: `${messages.length}`, role: 'assistant', author: 'acp-agent', content: 'An answer' })
    onTurnEnd?.()
    return finish
  }

  function send(content) {
    messages.push({ id: `${messages.length}`, role: 'user', content })
    return (running = runTurn(false))
  }

  return {
    adapter,
    provider,
    spawn,
    conversation,
    hooks,
    announced,
    heard,
    log,
    results,
    send,
    stop: () => stopping.abort(),
  }
}
