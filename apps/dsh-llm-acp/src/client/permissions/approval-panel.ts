import { defineTexts, messageOf } from '@dsh-llm-acp/base'
import {
  createElement as h,
  useLayoutEffect,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react'
import type { Client } from '../create-client.ts'
import { HARMLESS_NAMES } from '../protocol.ts'
import { CHOICES, linesOfReason } from './approval-reason.ts'
import { styles } from './permissions.styles.ts'

/** An approval that dsh's page is waiting to answer. */
export interface PendingApproval {
  kind: string
  key: string
  sessionId: string
  payload: { approvalId: string; toolName: string; callId?: string; reason?: string }
  respond(result: { ok: true; value: object }): Promise<{ accepted: boolean; reason?: string }>
}

const texts = defineTexts({
  waiting: { en: 'Waiting for approval', zh: '等待审批' },
  details: { en: 'Approval details', zh: '审批详情' },
  sameCall: {
    en: 'The same command, even after the agent’s shell changes folder, or changes to the same files, will not be asked about again.',
    zh: '之后不再询问相同的命令（即使智能体的 shell 已切换文件夹），或对相同文件的修改。',
  },
  notTaken: { en: 'dsh did not take the answer ({cause}). Try again.', zh: 'dsh 未接受该回答（{cause}）。请重试。' },
})

const OUR_NAMES: readonly string[] = Object.values(HARMLESS_NAMES)

/** A click this soon after an approval has gone was meant for that one. */
const SETTLE_MS = 400
let lastGoneAt = -Infinity

/** An agent's approval, if it is next in line and has the shape that we know. Otherwise dsh's own panel shows it. */
export function selectApproval({
  interactions,
}: {
  interactions?: readonly PendingApproval[]
}): PendingApproval | null {
  const next = interactions?.find(({ kind }) => kind === 'approval')
  const isKnown = typeof next?.respond === 'function' && next.payload?.approvalId !== undefined
  return isKnown && OUR_NAMES.includes(next.payload.toolName) ? next : null
}

/** dsh's approval panel, but with lines kept apart, diffs in colour, and an answer that lasts. */
export function ApprovalPanel({ client, approval }: { client: Client; approval: PendingApproval }): ReactElement {
  const [state, setState] = useState<{ isAnswered?: boolean; failure?: string }>({})
  const isSettling = useSettling()
  const locale = client.locale()
  const { sessionId, payload } = approval
  const { approvalId, callId, toolName, reason = '' } = payload

  async function answer(choice: keyof typeof CHOICES): Promise<void> {
    setState({ isAnswered: true })
    try {
      if (choice === 'conversation') await client.link.call('allowForConversation', { sessionId, callId: callId! })
      const outcome = choice === 'reject' ? 'rejected' : 'allowed-once'
      const receipt = await approval.respond({ ok: true, value: { sessionId, approvalId, outcome } })
      if (!receipt.accepted) throw new Error(receipt.reason)
    } catch (error) {
      setState({ failure: texts.notTaken({ cause: messageOf(error) })[locale] })
    }
  }
  const button = (choice: keyof typeof CHOICES, style: CSSProperties, title?: string): ReactElement => {
    const disabled = state.isAnswered || (isSettling && choice !== 'reject')
    // The rest of a double click, or of a held key, would answer the next approval unread.
    const onClick = ({ detail }: MouseEvent): unknown => detail > 1 || answer(choice)
    const onKeyDown = (event: KeyboardEvent): unknown => event.repeat && event.key !== 'Tab' && event.preventDefault()
    const look = disabled ? { ...style, ...styles.inactive } : style
    return h('button', { style: look, title, disabled, onClick, onKeyDown }, CHOICES[choice]()[locale])
  }

  const isChange = toolName === HARMLESS_NAMES.edit || toolName === HARMLESS_NAMES.write
  const body = { style: styles.body, tabIndex: 0, role: 'group', 'aria-label': texts.details()[locale] }
  return h(
    'div',
    { style: styles.frame, 'data-approval-key': approval.key },
    h(
      'div',
      { style: styles.card },
      h('div', { style: styles.strip }, h('span', { style: styles.dot }), texts.waiting()[locale]),
      h('div', body, blocksOf(linesOfReason(reason), isChange)),
      h(
        'div',
        { style: styles.actions },
        h('span', { role: 'alert', style: styles.failure }, state.failure),
        button('reject', styles.button),
        callId !== undefined && button('conversation', styles.button, texts.sameCall()[locale]),
        button('once', styles.primary),
      ),
    ),
  )
}

/** Whether this panel has only just taken the place of another. */
function useSettling(): boolean {
  const [isSettling, setSettling] = useState(false)
  useLayoutEffect(() => {
    setSettling(performance.now() - lastGoneAt < SETTLE_MS)
    const timer = setTimeout(() => setSettling(false), SETTLE_MS)
    return () => {
      clearTimeout(timer)
      lastGoneAt = performance.now()
    }
  }, [])
  return isSettling
}

/** One element for each run of added, removed or other lines, so that a long diff stays light. */
function blocksOf(lines: readonly string[], isChange: boolean): ReactElement[] {
  const runs: { tag: 'ins' | 'del' | 'div'; lines: string[] }[] = []
  for (const line of lines) {
    const tag = isChange && line.startsWith('+') ? 'ins' : isChange && line.startsWith('-') ? 'del' : 'div'
    if (runs.at(-1)?.tag === tag) runs.at(-1)!.lines.push(line)
    else runs.push({ tag, lines: [line] })
  }
  return runs.map(({ tag, lines: run }, key) => h(tag, { key, style: styles[tag] }, run.join('\n')))
}
