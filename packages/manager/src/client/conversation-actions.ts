import type { ConversationActions } from '@dsh-llm-acp/settings-ui'
import type { Call, Extensions } from '../channel/protocol.ts'
import type { ConversationExtensions } from '../conversations/index.ts'
import type { ManagerLink } from './manager-link.ts'

type Show = Call<ConversationExtensions, 'showConversation'>

/** What `showConversation` answers. It is the `view` of the conversation bar. */
export type ShownConversation = Show['result']

/** The conversation bar's `actions`, for the conversation and model that it shows. */
export function conversationActions<Added extends Extensions & ConversationExtensions>(
  extended: ManagerLink<Added>,
  picked: Show['params'],
  view: ShownConversation,
): ConversationActions {
  // As in `createBackend`, further extensions only add actions.
  const link = extended as unknown as ManagerLink<ConversationExtensions>
  return {
    setOption: (id, value) => link.call('setOption', { ...picked, id, value }),
    listSessions: (cursor) => link.call('listSessions', { ...picked, cursor }),
    importSession: ({ id, title }) => link.call('importSession', { ...picked, id, title }),
    handOver: () => link.call('handOver', picked),
    continue: () => link.call('goOn', { ...picked, failedTurn: view.failedTurn! }),
  }
}
