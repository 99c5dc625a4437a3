export { action, type Action, type Extension, type Extensions } from './channel/action.ts'
export type { Reply } from './channel/protocol.ts'
export { createManager, type Manager } from './create-manager.ts'
export type { CredentialStore, ManagerOptions, Section, SettingsStorage } from './options.ts'
