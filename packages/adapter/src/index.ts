export { createAdapter, type Adapter } from './create-adapter.ts'
export type {
  AdapterOptions,
  HostConversation,
  ImportingConversation,
  Observer,
  PastPlayer,
  Selection,
  StepRequest,
  ToolCallBlock,
} from './host.ts'
