export type { Failure, Locale, Text } from '@dsh-llm-acp/base'
export { createStepEncoder, type StepEncoder } from './chunks/create-step-encoder.ts'
export type { StepFinish, StreamBlock, StreamChunk } from './chunks/stream-chunk.ts'
export { createTranslator, type TranslatorOptions } from './create-translator.ts'
export { createSessionMemory, type SessionMemory } from './session-memory.ts'
export type { PermissionSubject, PromptOutcome, Translator } from './translator-types.ts'
export type {
  FileDiff,
  Finish,
  Image,
  NoteEvent,
  Severity,
  Task,
  Todo,
  TokenTotals,
  ToolCall,
  ToolResult,
  TurnEvent,
  Usage,
} from './turn-event.ts'
