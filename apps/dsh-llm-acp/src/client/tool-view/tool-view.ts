import type { Text } from '@dsh-llm-acp/base'
import type { ToolCall } from '@dsh-llm-acp/translate'
import { createElement as h, useMemo, useState, type MouseEvent, type ReactElement } from 'react'
import { CardBody } from './card-body.ts'
import { fileLink, type CardContext } from './panel.ts'
import { iconOf } from './primitives.ts'
import { readCall, type CallBlock, type CallView } from './read-call.ts'
import { texts, TITLES } from './texts.ts'

/** What dsh gives a view in the slot `tool.call.toolview`. */
export interface ToolViewProps extends Pick<CardContext, 'cwd' | 'openFile'> {
  block: CallBlock
  callId: string
  /** Shows the call in dsh's trajectory view. */
  inspect?(): void
}

/** The card of a call with a harmless name, for which dsh has only a row of raw arguments. */
export function ToolView(
  props: ToolViewProps & CardContext & { card: ToolCall['card']; live: ReactElement },
): ReactElement {
  const { card, block, inspect, locale } = props
  const [isOpen, setOpen] = useState(false)
  const call = useMemo(() => readCall(card, block), [card, block])
  const status = statusOf(call)
  const Icon = iconOf(card)
  // A click anywhere in the row opens the card, except on its link.
  const toggle = ({ target }: MouseEvent): void => void ((target as Element).closest('.acp-link') || setOpen(!isOpen))
  return h(
    'div',
    { className: 'acp-card', 'data-state': call.state },
    h(
      'div',
      { className: 'acp-row', onClick: toggle },
      h(
        'button',
        { className: 'acp-toggle', 'aria-expanded': isOpen },
        h(
          'span',
          { className: 'acp-icon', 'aria-hidden': true },
          Icon && h(Icon, { size: 14 }),
          h('svg', { className: 'acp-chevron', viewBox: '0 0 14 14' }, h('path', { d: 'M3 5l4 4 4-4' })),
        ),
        TITLES[card]()[locale],
      ),
      call.summary !== '' && h('span', { className: 'acp-summary' }, summaryOf(card, call, props)),
      status && h('span', { className: 'acp-status' }, status[locale]),
    ),
    isOpen && h(CardBody, { card, call, context: props }),
    call.state === 'running' && props.live,
    isOpen &&
      inspect &&
      h('button', { className: 'acp-action acp-inspect', onClick: inspect }, texts.inspect()[locale]),
  )
}

function summaryOf(card: ToolCall['card'], { summary, path }: CallView, context: CardContext): ReactElement {
  if (path) return fileLink(path, context)
  if (card !== 'web_fetch' || !/^https?:\/\//.test(summary)) return h('span', { title: summary }, summary)
  return h('a', { className: 'acp-link', href: summary, target: '_blank', rel: 'noreferrer' }, summary)
}

/** A call that ended without a known fault gets no status, so no header ever claims a success. */
function statusOf({ state, exitCode }: CallView): Text | undefined {
  if (exitCode) return texts.exitCode({ code: exitCode })
  return state === 'succeeded' || state === 'unknown' ? undefined : texts[state]()
}
