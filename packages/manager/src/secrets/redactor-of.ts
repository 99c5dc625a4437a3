import { AcpError, mapText, type Failure } from '@dsh-llm-acp/base'
import { createRedactor, type Redactor } from '@dsh-llm-acp/connection'
import type { Server } from '@dsh-llm-acp/provider'
import type { Words } from '@dsh-llm-acp/settings-ui'
import { TEXTS } from '../texts.ts'

const known = new WeakMap<Server, Redactor>()

/** Masks what a server may echo. Its earlier values stay masked, because its traffic outlives an edit. */
export function redactorOf(server: Server): Redactor {
  const redactor = known.get(server) ?? createRedactor()
  known.set(server, redactor)
  const { settings } = server
  if ('problem' in settings) return redactor
  // A reference is no secret, and an error about a missing one must be able to name it.
  const literal = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => !/^(?:\w+ )?\$\{\w+\}$/.test(value)))
  for (const holder of [settings, ...settings.mcpServers]) {
    redactor.add(
      'url' in holder
        ? { url: holder.url, headers: literal(holder.headers) }
        : { args: [holder.command, ...holder.args], env: literal(holder.env) },
    )
  }
  return redactor
}

export function maskWords<Given extends Words | undefined>(words: Given, { mask }: Redactor): Given {
  return (typeof words === 'object' ? mapText({ code: '', params: {}, ...words }, mask) : words && mask(words)) as Given
}

export function maskFailure(failure: Failure, redactor: Redactor): Failure {
  const { message, text, stderr } = failure
  return {
    ...failure,
    message: maskWords(message, redactor),
    text: maskWords(text, redactor),
    stderr: maskWords(stderr, redactor),
  }
}

/** An error as the page gets it. One that concerns a server may quote the agent, so it is masked. */
export function toFailure(error: unknown, server?: Server): Failure {
  const known = AcpError.is(error) ? error : new AcpError('INTERNAL', TEXTS.unexpected({ error: String(error) }))
  return server ? maskFailure(known.failure, redactorOf(server)) : known.failure
}
