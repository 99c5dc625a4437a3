export { createStepEncoder, type StepEncoder } from './create-step-encoder.ts'
export type { StepFinish, StepUsage, StreamBlock, StreamChunk } from './stream-chunk.ts'
export { noteOf, resultText } from './to-text.ts'
