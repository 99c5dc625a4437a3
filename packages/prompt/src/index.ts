export { textOf, type ImagePart, type Message, type Part, type TextPart, type ToolCallPart } from './message.ts'
export { canContinue, planDelta, planRebuild, type PlanInput, type PromptPlan } from './plan-prompt.ts'
export { imagesOf, renderPrompt, type RenderInput } from './render-prompt.ts'
