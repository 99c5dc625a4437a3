import type { Failure } from '@dsh-llm-acp/base'
import type { Provider, Server } from '@dsh-llm-acp/provider'
import type { TestStep } from '@dsh-llm-acp/settings-ui'
import { maskFailure, redactorOf, toFailure } from '../secrets/redactor-of.ts'
import { TEXTS } from '../texts.ts'

const ANSWER_TIMEOUT_MS = 120_000
const MAX_ANSWER = 2000

/** Handshake, models and, if there is one, a message in a throwaway session. Stops at the first failure. */
export async function testServer(provider: Provider, server: Server, message: string | undefined): Promise<TestStep[]> {
  const hasShakenHands = (): boolean => ['ready', 'needs-sign-in'].includes(server.status.state)
  let shookHands = hasShakenHands()
  const unsubscribe = provider.subscribe(() => (shookHands ||= hasShakenHands()))
  const failure = await server.discover().then(
    () => undefined,
    (error: unknown) => toFailure(error, server),
  )
  unsubscribe()
  if (failure !== undefined && !shookHands) return [failedStep('handshake', failure)]

  const { agent } = server.status
  const handshake: TestStep = { step: 'handshake', ok: true, detail: agent ? `${agent.name} ${agent.version}` : '' }
  if (failure !== undefined) return [handshake, failedStep('models', failure)]
  const names = (await server.offerings())?.models.map(({ name }) => name) ?? []
  const models: TestStep = { step: 'models', ok: true, detail: names.join(', ') }
  if (message === undefined) return [handshake, models]
  return [handshake, models, await ask(provider, server, message)]
}

function failedStep(step: TestStep['step'], { message, text, stderr }: Failure): TestStep {
  return { step, ok: false, detail: text ?? message, stderr }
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
    if (!signal.aborted) return failedStep('message', maskFailure(event.finish.failure as Failure, redactorOf(server)))
    return { step: 'message', ok: false, detail: TEXTS.noAnswer({ seconds: ANSWER_TIMEOUT_MS / 1000 }) }
  }
  return { step: 'message', ok: true, detail: redactorOf(server).mask(answer) }
}
