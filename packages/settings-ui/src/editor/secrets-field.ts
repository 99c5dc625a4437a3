import { html, type TemplateResult } from 'lit'
import { input } from '../internal/controls.ts'
import type { SecretRow } from './draft.ts'
import type { Form } from './form.ts'
import { rowList } from './row-list.ts'

/** Env variables or headers, whose values can be written but not read. */
export function secretsField(
  { t, refusedName }: Form,
  kind: 'env' | 'headers',
  rows: readonly SecretRow[],
  onChange: (rows: readonly SecretRow[]) => void,
): TemplateResult {
  const nameLabel = t(kind === 'env' ? 'editor.variableName' : 'editor.headerName')
  return rowList<SecretRow>(t, {
    rows,
    onChange,
    blank: { name: '', value: '', stored: false },
    addLabel: t(kind === 'env' ? 'editor.addVariable' : 'editor.addHeader'),
    nameOf: ({ name }) => name,
    renderRow: (row, change) =>
      html`<div class="columns">
        ${
          row.stored
            ? html`<span class="code">${row.name}</span>`
            : input(nameLabel, row.name, (name) => change({ name }), {
                look: 'code',
                required: true,
                invalid: row.name.trim() === refusedName,
              })
        }
        ${input(
          row.name ? t('editor.valueOf', { name: row.name }) : t('editor.value'),
          row.value,
          (value) => change({ value }),
          { type: 'password', placeholder: t(row.stored ? 'editor.stored' : 'editor.value') },
        )}
      </div>`,
  })
}
