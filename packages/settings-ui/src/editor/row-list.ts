import { html, type TemplateResult } from 'lit'
import { button } from '../internal/controls.ts'
import { icon } from '../internal/icon.ts'
import type { Translate } from '../messages/translate.ts'

interface RowListOptions<Row> {
  rows: readonly Row[]
  onChange(rows: readonly Row[]): void
  blank: Row
  addLabel: string
  nameOf(row: Row): string
  renderRow(row: Row, change: (fields: Partial<Row>) => void): unknown
}

/** Rows that can be edited, added and removed. The focus moves into a new row, and to Add after a removal. */
export function rowList<Row>(t: Translate, options: RowListOptions<Row>): TemplateResult {
  const { rows, onChange, blank, addLabel, nameOf, renderRow } = options
  const handleClick = (event: Event): void => {
    const list = event.currentTarget as HTMLElement
    const pressed = (event.target as Element).closest('button')
    const add = list.lastElementChild as HTMLElement
    if (pressed === add) requestAnimationFrame(() => focusRow(add.previousElementSibling))
    else if (pressed?.parentElement?.parentElement === list) add.focus()
  }
  const renderItem = (row: Row, index: number): TemplateResult =>
    html`<div class="item">
      ${renderRow(row, (fields) => onChange(rows.with(index, { ...row, ...fields })))}
      ${button(icon('close'), () => onChange(rows.toSpliced(index, 1)), {
        look: 'quiet square',
        label: t('removeItem', { name: nameOf(row) }),
      })}
    </div>`
  // Listening on the way down finds the pressed button still in the page.
  return html`<div class="stack tight" @click=${{ handleEvent: handleClick, capture: true }}>
    ${rows.map(renderItem)} ${button([icon('plus'), addLabel], () => onChange([...rows, blank]), { look: 'start' })}
  </div>`
}

/** The frame may come late, after the focus has moved on to another field of the row. */
function focusRow(row: Element | null): void {
  if (!row?.matches(':focus-within')) row?.querySelector('input')?.focus()
}
