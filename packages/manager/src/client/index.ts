export type { Reply, Snapshot } from '../channel/protocol.ts'
export { createBackend } from './create-backend.ts'
export { ManagerLink, type Send } from './manager-link.ts'
