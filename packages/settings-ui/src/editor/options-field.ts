import { html, nothing, type TemplateResult } from 'lit'
import { fieldGroup, input, select } from '../internal/controls.ts'
import type { AgentOption } from '../views.ts'
import type { OptionRow } from './draft.ts'
import type { Form } from './form.ts'
import { rowList } from './row-list.ts'

/** Defaults for the agent's own options. While those are unknown, ids and values are typed. */
export function optionsField({ t, draft, change }: Form, known: readonly AgentOption[]): unknown {
  const rows = draft.options
  if (!rows) return nothing
  const onOrOff = [
    { id: 'true', name: t('editor.on') },
    { id: 'false', name: t('editor.off') },
  ]
  const rowFor = (option: AgentOption | undefined): OptionRow =>
    option ? { id: option.id, value: option.choices?.[0]?.id ?? true } : { id: '', value: '' }

  function renderRow(row: OptionRow, changeRow: (fields: Partial<OptionRow>) => void): TemplateResult {
    const option = known.find(({ id }) => id === row.id)
    const setValue = (value: string): void =>
      changeRow({ value: !option?.choices && /^(?:true|false)$/.test(value) ? value === 'true' : value })
    const valueLabel = t('editor.valueOf', { name: option?.name ?? row.id })
    const controls = option
      ? [
          select(t('editor.optionId'), row.id, known, (id) => changeRow(rowFor(known.find((each) => each.id === id)))),
          select(valueLabel, String(row.value), option.choices ?? onOrOff, setValue),
        ]
      : [
          input(t('editor.optionId'), row.id, (id) => changeRow({ id }), { look: 'code', required: true }),
          input(valueLabel, String(row.value), setValue, { placeholder: t('editor.value'), required: true }),
        ]
    return html`<div class="columns">${controls}</div>`
  }

  const list = rowList<OptionRow>(t, {
    rows,
    onChange: (options) => change({ options }),
    blank: rowFor(known.find(({ id }) => rows.every((row) => row.id !== id))),
    addLabel: t('editor.addOption'),
    nameOf: ({ id }) => id,
    renderRow,
  })
  return fieldGroup(t('editor.options'), t('editor.optionsHint'), list)
}
