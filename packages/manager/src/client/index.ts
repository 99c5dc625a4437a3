export type { Call, Method, Reply, Snapshot } from '../channel/protocol.ts'
export { conversationActions, type ShownConversation } from './conversation-actions.ts'
export { createBackend } from './create-backend.ts'
export { ManagerLink, type Send } from './manager-link.ts'
