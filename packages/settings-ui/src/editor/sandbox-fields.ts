import { html, nothing } from 'lit'
import { field, fieldGroup, input, select } from '../internal/controls.ts'
import type { Form } from './form.ts'
import { rowList } from './row-list.ts'

const SANDBOX = ['auto', 'always', 'off'] as const
const APPROVALS = ['ask', 'sandboxed'] as const

export function sandboxFields({ t, draft, change }: Form): unknown {
  const { sandbox, approvals = 'ask', writablePaths = [] } = draft
  if (!sandbox) return nothing
  const when = select(
    t('editor.sandbox'),
    sandbox,
    SANDBOX.map((id) => ({ id, name: t(`editor.sandbox.${id}`) })),
    // Commands are allowed unasked only inside the sandbox.
    (id) => change(id === 'off' ? { sandbox: id, approvals: 'ask' } : { sandbox: id }),
  )
  const asking = select(
    t('editor.approvals'),
    approvals,
    APPROVALS.filter((id) => id === 'ask' || sandbox !== 'off').map((id) => ({
      id,
      name: t(`editor.approvals.${id}`),
    })),
    (id) => change({ approvals: id }),
  )
  const paths = rowList<{ path: string }>(t, {
    rows: writablePaths.map((path) => ({ path })),
    onChange: (rows) => change({ writablePaths: rows.map(({ path }) => path) }),
    blank: { path: '' },
    addLabel: t('editor.addPath'),
    nameOf: ({ path }) => path,
    renderRow: (row, changeRow) =>
      input(t('editor.path'), row.path, (path) => changeRow({ path }), { look: 'code', required: true }),
  })
  return html`<div class="columns">${field(t('editor.sandbox'), when)} ${field(t('editor.approvals'), asking)}</div>
    ${fieldGroup(t('editor.writablePaths'), t('editor.writablePathsHint'), paths)}`
}
