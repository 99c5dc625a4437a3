import { html, nothing, type TemplateResult } from 'lit'
import { fieldGroup, input, select } from '../internal/controls.ts'
import type { Choice, ServerView } from '../views.ts'
import { withTransport, type McpRow } from './draft.ts'
import { optionalChoice, type Form } from './form.ts'
import { optionsField } from './options-field.ts'
import { rowList } from './row-list.ts'
import { sandboxFields } from './sandbox-fields.ts'
import { secretsField } from './secrets-field.ts'

/** The settings that most users never need. */
export function advancedFields(form: Form, presets: readonly string[], { modes, options = [] }: ServerView): unknown[] {
  return [
    sandboxFields(form),
    presetsField(form, presets, modes),
    optionsField(form, options),
    customModelsField(form),
    toolsField(form),
    mcpField(form),
  ]
}

function withEntry<Value>(map: Readonly<Record<string, Value>>, key: string, value?: Value): Record<string, Value> {
  const { [key]: _replaced, ...others } = map
  return value ? { ...map, [key]: value } : others
}

function presetsField(
  { t, draft, change }: Form,
  presets: readonly string[],
  modes: readonly Choice[],
): TemplateResult {
  const { modeMap, subagentMap } = draft
  const subagentChoices = (['notice', 'silent'] as const).map((id) => ({ id, name: t(`editor.${id}`) }))
  const renderPreset = (preset: string): TemplateResult =>
    html`<div class="columns">
      <span class="code">${preset}</span>
      ${optionalChoice(t, t('editor.modeFor', { preset }), modeMap[preset] ?? '', modes, (mode) =>
        change({ modeMap: withEntry(modeMap, preset, mode) }),
      )}
      ${select(t('editor.subagentsFor', { preset }), subagentMap[preset] ?? 'notice', subagentChoices, (choice) =>
        change({ subagentMap: withEntry(subagentMap, preset, choice) }),
      )}
    </div>`
  const all = new Set([...presets, ...Object.keys(modeMap), ...Object.keys(subagentMap)])
  return fieldGroup(t('editor.presets'), t('editor.presetsHint'), [...all].map(renderPreset))
}

function customModelsField({ t, draft, change }: Form): TemplateResult {
  const list = rowList<Choice>(t, {
    rows: draft.customModels,
    onChange: (customModels) => change({ customModels }),
    blank: { id: '', name: '' },
    addLabel: t('editor.addModel'),
    nameOf: ({ id }) => id,
    renderRow: (model, changeModel) =>
      html`<div class="columns">
        ${input(t('editor.modelId'), model.id, (id) => changeModel({ id }), { look: 'code', required: true })}
        ${input(t('editor.modelName'), model.name, (name) => changeModel({ name }))}
      </div>`,
  })
  return fieldGroup(t('editor.customModels'), t('editor.customModelsHint'), list)
}

function toolsField({ t, draft: { harnessTools }, change }: Form): TemplateResult {
  const choices = (['auto', 'none', 'list'] as const).map((id) => ({ id, name: t(`editor.tools.${id}`) }))
  const listed = typeof harnessTools !== 'string'
  const choose = (choice: string): void =>
    change({ harnessTools: choice === 'auto' || choice === 'none' ? choice : [] })
  // The names are trimmed only on saving, so that the text stays as it is typed.
  const type = (text: string): void => change({ harnessTools: text.split(/[,，]/) })
  return fieldGroup(
    t('editor.harnessTools'),
    undefined,
    html`<div class="columns">
      ${select(t('editor.harnessTools'), listed ? 'list' : harnessTools, choices, choose)}
      ${listed ? input(t('editor.toolNames'), harnessTools.join(','), type, { look: 'code', required: true }) : nothing}
    </div>`,
  )
}

function mcpField(form: Form): TemplateResult {
  const { t, draft, change } = form
  const transports = (['command', 'url'] as const).map((id) => ({ id, name: t(`editor.mcp.${id}`) }))
  const renderRow = (row: McpRow, changeRow: (fields: Partial<McpRow>) => void): TemplateResult =>
    html`<div class="card stack tight">
      <div class="columns">
        ${input(t('editor.mcpName'), row.name, (name) => changeRow({ name }), { required: true })}
        ${select(t('editor.mcpTransport'), row.transport, transports, (transport) =>
          changeRow(withTransport(row, transport)),
        )}
      </div>
      ${input(t(`editor.mcp.${row.transport}`), row.target, (target) => changeRow({ target }), {
        look: 'code',
        required: true,
      })}
      ${secretsField(form, row.transport === 'url' ? 'headers' : 'env', row.secrets, (secrets) => changeRow({ secrets }))}
    </div>`
  const list = rowList<McpRow>(t, {
    rows: draft.mcpServers,
    onChange: (mcpServers) => change({ mcpServers }),
    blank: { name: '', transport: 'command', target: '', secrets: [] },
    addLabel: t('editor.addMcp'),
    nameOf: ({ name }) => name,
    renderRow,
  })
  return fieldGroup(t('editor.mcpServers'), t('editor.mcpHint'), list)
}
