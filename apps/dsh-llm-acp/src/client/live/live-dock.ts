import { defineTexts, messageOf, type Locale, type Text } from '@dsh-llm-acp/base'
import type { LiveTask } from '@dsh-llm-acp/manager/live'
import { createElement as h, useState, type ReactNode } from 'react'
import { PLACEMENT, type DockProps } from '../composer-dock.ts'
import type { Client } from '../create-client.ts'
import { texts as cardTexts } from '../tool-view/texts.ts'
import { liveOutput } from './live-output.ts'
import { useLiveView } from './use-live-view.ts'

const TEXTS = defineTexts({
  title: { en: 'Agent activity', zh: '智能体动态' },
  subagent: { en: 'Subagent', zh: '子智能体' },
  command: { en: 'Background', zh: '后台任务' },
  completed: { en: 'Ended', zh: '已结束' },
  stop: { en: 'Stop', zh: '停止' },
  stopAll: { en: 'Stop all background work', zh: '停止全部后台任务' },
  dismiss: { en: 'Dismiss', zh: '关闭' },
  info: { en: 'Notice', zh: '提示' },
  warning: { en: 'Warning', zh: '警告' },
  error: { en: 'Error', zh: '错误' },
})

/** The label for each state of a task or of its calls. As on a card, a call that ended without a known fault has none. */
const STATES: Record<string, (() => Text) | undefined> = {
  running: cardTexts.running,
  failed: cardTexts.failed,
  refused: cardTexts.refused,
  cancelled: cardTexts.cancelled,
  completed: TEXTS.completed,
  stopped: cardTexts.cancelled,
}

/** Above the composer: the agent's notices, its subagents and background jobs, and output that no card can show. */
export function LiveDock({ client, sessionId }: DockProps & { client: Client }): ReactNode {
  const { link } = client
  const view = useLiveView(client, sessionId)
  const [problem, setProblem] = useState<Partial<Text>>()
  if (!view || !sessionId) return null
  const locale = client.locale()
  const button = (label: Text, act: () => Promise<unknown>): ReactNode => {
    const fail = (error: { text?: Text }): void => setProblem(error.text ?? { [locale]: messageOf(error) })
    const onClick = (): void => void act().then(() => setProblem(undefined), fail)
    return h('button', { className: 'acp-action', onClick }, label[locale])
  }
  const stop = (label: Text, taskId?: string): ReactNode =>
    button(label, () => link.call('stopWork', { sessionId, taskId }))
  const parts = [
    ...view.notices.map(({ id, severity, text }) =>
      h(
        'div',
        { key: id, className: 'acp-live-row', role: severity === 'info' ? 'status' : 'alert', 'data-state': severity },
        h('b', null, TEXTS[severity]()[locale]),
        h('span', { className: 'acp-live-notice' }, text[locale]),
        button(TEXTS.dismiss(), () => link.call('dismissNotice', { sessionId, noticeId: id })),
      ),
    ),
    ...view.tasks.map((task) => taskRows(task, locale, task.canStop && stop(TEXTS.stop(), task.id))),
    ...view.calls.flatMap((call) => (call.isInCard ? [] : liveOutput(call, call.label))),
  ]
  if (parts.length === 0) return null
  return h(
    'section',
    // It scrolls, so the keyboard must reach it.
    { className: 'acp-card acp-live', style: PLACEMENT, 'aria-label': TEXTS.title()[locale], tabIndex: 0 },
    parts,
    view.canStopAll && stop(TEXTS.stopAll()),
    problem && h('div', { role: 'alert' }, problem[locale]),
  )
}

function taskRows({ id, kind, label, state, calls }: LiveTask, locale: Locale, stop: ReactNode): ReactNode {
  const row = (name: ReactNode, text: string, status: string, action?: ReactNode): ReactNode =>
    h(
      'div',
      { className: 'acp-live-row', 'data-state': status },
      name,
      h('span', { title: text }, text),
      h('i', null, STATES[status]?.()[locale]),
      action,
    )
  const shown = state === 'running' ? calls : []
  return h(
    'div',
    { key: `task ${id}`, role: 'group', 'aria-label': label },
    row(h('b', null, TEXTS[kind]()[locale]), label, state, stop),
    ...shown.map((call) => row(null, call.label, call.outcome ?? 'running')),
  )
}
