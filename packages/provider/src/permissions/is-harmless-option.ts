import type { SessionOption } from '@dsh-llm-acp/connection'
import type { Dialect } from '@dsh-llm-acp/dialects'

/** These say which model answers and how. */
const MODEL_CATEGORIES = new Set(['model', 'model_config', 'thought_level', 'speed', 'collaboration_mode'])

const IN_A_SENTENCE =
  /permission|approv|sandbox|yolo|bypass|confirm|without asking|unrestricted|权限|审批|批准|确认|沙箱/i
const IN_A_NAME =
  /permit|allow|trust|danger|unsafe|access|consent|polic|guard|network|read.?only|autonom|auto.?(pilot|accept|run|edit|exec|apply)|accept.?(all|edit)/i

/**
 * Whether an option may be set: only the preset decides what an agent may do. Any option that speaks of approvals or a
 * sandbox is withheld. Where nothing but the agent's own asking holds the preset, so is any of an unknown category.
 */
export function isHarmlessOption(option: Omit<SessionOption, 'current'>, { permissions }: Dialect): boolean {
  const { id, name, category = '', description = '', choices } = option
  const names = [id, name, category, ...choices.flatMap((choice) => [choice.id, choice.name])].join('\n')
  const sentences = [names, description, ...choices.map((choice) => choice.description)].join('\n')
  if (category === 'mode' || IN_A_NAME.test(names) || IN_A_SENTENCE.test(sentences)) return false
  return MODEL_CATEGORIES.has(category) || !permissions?.heldByApprovals
}
