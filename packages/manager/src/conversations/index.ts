import type { Extensions } from '../channel/action.ts'
import { commandMenus } from './command-menus.ts'
import { conversationExtension } from './conversation-extension.ts'
import type { ConversationHost, OpenConversation } from './host.ts'
import { liveExtension } from './live-extension.ts'

export type { ConversationHost, FailedTurn, OpenConversation } from './host.ts'

/** The backend of what a page shows around a conversation, for a manager's `extend`. */
export function conversationExtensions<Open extends OpenConversation>(
  host: ConversationHost<Open>,
  announce: () => void,
) {
  return {
    menus: commandMenus(host),
    conversation: conversationExtension(host, announce),
    live: liveExtension(host.live, announce),
  } satisfies Extensions
}

export type ConversationExtensions = ReturnType<typeof conversationExtensions>
