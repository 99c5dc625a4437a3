import type { TemplateResult } from 'lit'
import { input, select } from '../internal/controls.ts'
import type { Translate } from '../messages/translate.ts'
import type { Choice } from '../views.ts'
import type { Draft } from './draft.ts'

/** What each part of the editor needs. */
export interface Form {
  t: Translate
  draft: Draft
  /** The name of the variable or header that the last save refused. */
  refusedName: string | undefined
  change(fields: Partial<Draft>): void
}

/** One of the agent's choices, or, while they are unknown, any id. Empty leaves the choice to the host. */
export function optionalChoice(
  t: Translate,
  label: string,
  value: string,
  choices: readonly Choice[],
  onChange: (value: string) => void,
): TemplateResult {
  const automatic = t('editor.automatic')
  return choices.length > 0
    ? select(label, value, [{ id: '', name: automatic }, ...choices], onChange)
    : input(label, value, onChange, { placeholder: automatic })
}
