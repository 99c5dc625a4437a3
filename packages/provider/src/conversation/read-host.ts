import { resolve } from 'node:path'
import { overlay } from '@dsh-llm-acp/base'
import type { ListeningConversation } from '../turn/turn-request.ts'
import { checkConversation } from './check-call.ts'

type Question = 'approve' | 'reviewPlan' | 'ask'

/**
 * The host's side of a conversation, as the provider relies on it: its folders are absolute, and each question gives a
 * promise, whose failure is told to `warn`. It is read afresh at each use. Throws `BAD_CALL`.
 */
export function readHost(host: ListeningConversation, warn: (message: string) => void): ListeningConversation {
  checkConversation(host)

  function reported<Name extends Question>(name: Name): ListeningConversation[Name] {
    const ask = async (...args: [{ signal?: AbortSignal }, AbortSignal?]): Promise<unknown> => {
      try {
        return await Reflect.apply(host[name]!, host, args)
      } catch (error) {
        const isWithdrawn = (args[1] ?? args[0].signal)?.aborted
        if (!isWithdrawn) warn(`A conversation's ${name}() failed, so the agent was refused: ${String(error)}`)
        throw error
      }
    }
    return host[name] && (ask as ListeningConversation[Name])
  }

  const own = {
    // One that is missing or empty is left for `CWD_NOT_FOUND`.
    get cwd() {
      return typeof host.cwd === 'string' && host.cwd !== '' ? resolve(host.cwd) : host.cwd
    },
    get additionalDirectories() {
      return host.additionalDirectories?.map((folder) => resolve(String(host.cwd), folder))
    },
    get approve() {
      return reported('approve')
    },
    get reviewPlan() {
      return reported('reviewPlan')
    },
    get ask() {
      return reported('ask')
    },
  }
  return overlay(own, () => host)
}
