import type { Provider, Server } from '@dsh-llm-acp/provider'
import type { TestStep } from '@dsh-llm-acp/settings-ui'
import { hiddenValuesOf } from '../secrets/hidden-values.ts'

const ANSWER_TIMEOUT_MS = 120_000
const MAX_ANSWER = 2000

/** Handshake, models and, if there is one, a message in a throwaway session. Stops at the first failure. */
export async function testServer(provider: Provider, server: Server, message: string | undefined): Promise<TestStep[]> {
  const { mask } = hiddenValuesOf(server)
  const hasShakenHands = (): boolean => ['ready', 'needs-sign-in'].includes(server.status.state)
  let shookHands = hasShakenHands()
  const unsubscribe = provider.subscribe(() => (shookHands ||= hasShakenHands()))
  const failure = await server.discover().then(
    () => undefined,
    (error: Error) => mask(error.message),
  )
  unsubscribe()
  if (failure !== undefined && !shookHands) return [{ step: 'handshake', ok: false, detail: failure }]

  const { agent } = server.status
  const handshake: TestStep = { step: 'handshake', ok: true, detail: agent ? `${agent.name} ${agent.version}` : '' }
  if (failure !== undefined) return [handshake, { step: 'models', ok: false, detail: failure }]
  const names = (await server.offerings())?.models.map(({ name }) => name) ?? []
  const models: TestStep = { step: 'models', ok: true, detail: names.join(', ') }
  if (message === undefined) return [handshake, models]
  const answer = await ask(provider, server, message)
  return [handshake, models, { ...answer, detail: mask(answer.detail) }]
}

async function ask(provider: Provider, server: Server, content: string): Promise<TestStep> {
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS)
  let answer = ''
  for await (const event of provider.startTurn({
    server: server.id,
    messages: [{ id: 'test', role: 'user', content }],
    signal,
  })) {
    if (event.type === 'text') answer = (answer + event.text).slice(0, MAX_ANSWER)
    if (event.type !== 'finish' || !('failure' in event.finish)) continue
    const late = `No answer came within ${ANSWER_TIMEOUT_MS / 1000} s. The traffic shows what the agent did.`
    return { step: 'message', ok: false, detail: signal.aborted ? late : event.finish.failure.message }
  }
  return { step: 'message', ok: true, detail: answer }
}
