export type { Backend } from './backend.ts'
export { ConversationBar } from './conversation/conversation-bar.ts'
export type { ConversationActions, ConversationView } from './conversation/views.ts'
export { defineElements } from './define-elements.ts'
export { translate, type Locale } from './messages/translate.ts'
export { SettingsPage } from './page/settings-page.ts'
export { needsSignIn } from './sign-in/sign-in-methods.ts'
export { SignInPrompt } from './sign-in/sign-in-prompt.ts'
export type {
  AgentOption,
  Catalog,
  CatalogAgent,
  Choice,
  EditOrigin,
  FailedInstall,
  Failure,
  InstallView,
  McpServerConfig,
  McpServerEdit,
  Notice,
  Offer,
  PageState,
  SecretEdits,
  ServerConfig,
  ServerEdit,
  ServerStatus,
  ServerView,
  SignInMethod,
  TestStep,
  TrafficLine,
  Words,
} from './views.ts'
