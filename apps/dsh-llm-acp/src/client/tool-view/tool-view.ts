import type { Locale } from '@dsh-llm-acp/settings-ui'
import type { FileDiff, ToolCall } from '@dsh-llm-acp/translate'
import { createElement as h, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react'
import { diffLines } from './diff-lines.ts'
import { readCall, type CallBlock, type CallView } from './read-call.ts'
import { ADDED, FAILED, styles } from './tool-view.styles.ts'

export interface ToolViewProps {
  block: CallBlock
  cwd?: string
  openFile(path: string): void
}

/** dsh's own rows keep these in English. */
const TITLES: Record<ToolCall['card'], string> = {
  bash: 'Bash',
  edit: 'Edit',
  grep: 'Search',
  read: 'Read',
  web_fetch: 'Fetch',
  write: 'Write',
  other: 'Tool call',
}

const STATES = {
  en: { running: 'Running…', failed: 'Failed', exit: 'Exit code' },
  zh: { running: '运行中…', failed: '失败', exit: '退出码' },
}

/** The card of a call with a harmless name, for which dsh has only a row of raw arguments. */
export function ToolView(props: ToolViewProps & { card: ToolCall['card']; locale: Locale }): ReactElement {
  const { card, block, cwd, locale } = props
  const [isOpen, setOpen] = useState(false)
  const call = readCall(card, block)
  const { path, state, exitCode } = call
  const texts = STATES[locale]
  const note = exitCode ? `${texts.exit} ${exitCode}` : state !== 'done' && texts[state]
  return h(
    'div',
    null,
    h(
      'div',
      { style: styles.row },
      h(
        'button',
        {
          'aria-expanded': isOpen,
          style: { ...styles.toggle, flexShrink: path ? 0 : 1 },
          onClick: () => setOpen(!isOpen),
        },
        h(
          'svg',
          { viewBox: '0 0 16 16', 'aria-hidden': true, style: styles.icon },
          h('path', { d: isOpen ? 'M4 6l4 4 4-4' : 'M6 4l4 4-4 4' }),
        ),
        h('span', { style: styles.title }, TITLES[card]),
        h('span', { style: styles.dot }),
        !path && h('span', { style: styles.summary }, call.summary),
      ),
      path &&
        h(
          'button',
          { style: { ...styles.toggle, ...styles.summary, ...styles.link }, onClick: () => props.openFile(path) },
          relative(path, cwd),
        ),
      note && h('span', { style: state === 'failed' ? { color: FAILED } : {} }, note),
    ),
    isOpen && body(call, cwd),
  )
}

function body({ input, diffs, output }: CallView, cwd: string | undefined): ReactElement {
  const sections: ReactNode[][] = [...(input ? [[input]] : []), ...diffs.map((diff) => change(diff, cwd))]
  if (output) sections.push([output])
  // A section scrolls, so the keyboard must reach it.
  return h(
    'div',
    { style: styles.body },
    ...sections.map((parts) => h('pre', { style: styles.section, tabIndex: 0 }, ...parts)),
  )
}

function change(diff: FileDiff, cwd: string | undefined): ReactNode[] {
  const { above, removed, added, below } = diffLines(diff)
  const block = (lines: string[], sign: string, style?: CSSProperties): ReactElement =>
    h('div', { style }, lines.map((line) => `${sign} ${line}`).join('\n'))
  return [
    h('b', null, relative(diff.path, cwd)),
    block(above, ' '),
    block(removed, '-', { color: FAILED }),
    block(added, '+', { color: ADDED }),
    block(below, ' '),
  ]
}

function relative(path: string, cwd: string | undefined): string {
  return cwd && path.startsWith(cwd) && /[/\\]/.test(path.charAt(cwd.length)) ? path.slice(cwd.length + 1) : path
}
