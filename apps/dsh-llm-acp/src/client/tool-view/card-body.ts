import type { Text } from '@dsh-llm-acp/base'
import type { FileDiff, ToolCall } from '@dsh-llm-acp/translate'
import { createElement as h, Fragment, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { fileLink, Panel, type CardContext } from './panel.ts'
import { primitives } from './primitives.ts'
import type { CallState, CallView } from './read-call.ts'
import { texts } from './texts.ts'
import { answerLines, diffLines, fileLines, outlineLines, searchLines, terminalLines, type Line } from './to-lines.ts'

interface BodyProps {
  card: ToolCall['card']
  call: CallView
  context: CardContext
}

const STATE_NOTES: Partial<Record<CallState, () => Text>> = {
  refused: texts.refusedNote,
  cancelled: texts.cancelledNote,
  background: texts.backgroundNote,
  unfinished: texts.unfinishedNote,
  unknown: texts.noExitCode,
}

/** What an opened card shows. */
export function CardBody(props: BodyProps): ReactElement {
  const { call, context } = props
  const { input, diffs, images, state } = call
  const { locale } = context
  const isProposed = state !== 'succeeded' && state !== 'unknown'
  const inputLines = input ? outlineLines(input) : []
  return h(
    Fragment,
    null,
    input && h(Panel, { context, heading: texts.input()[locale], lines: inputLines, text: textOf(inputLines) }),
    ...[...new Set(diffs.map(({ path }) => path))].map((path) => h(Change, { context, path, diffs, isProposed })),
    outputPanel(props),
    ...images.map((path) => h(SavedImage, { context, path })),
    ...notesOf(call).map((note) => h('p', { className: 'acp-note' }, note[locale])),
  )
}

function outputPanel({ card, call, context }: BodyProps): ReactNode {
  const { command, output, state, path, diffs } = call
  if (command !== undefined) {
    const lines = terminalLines(output)
    const heading = h('code', null, h('span', { className: 'acp-prompt', 'data-state': state }, '$ '), command)
    return h(Panel, { context, heading, lines, text: textOf(lines) })
  }
  // Beside a diff, the words of a successful edit only tell the model that it worked.
  if (output === '' || (state === 'succeeded' && diffs.length > 0 && card !== 'other')) return null
  if (card === 'read' && path && state === 'succeeded') return h(FileText, { context, path, output })
  const lines = card === 'grep' ? searchLines(output) : answerLines(output)
  return h(Panel, { context, heading: texts.output()[context.locale], lines, text: output })
}

function notesOf({ state, output, diffs, images, cut = {} }: CallView): Text[] {
  const isEmpty = output === '' && diffs.length === 0 && images.length === 0
  return [
    isEmpty && ['succeeded', 'failed', 'unknown'].includes(state) && texts.noOutput(),
    cut.characters && texts.charactersCut({ count: cut.characters }),
    cut.diffs && texts.diffsCut({ count: cut.diffs }),
    cut.images && texts.imagesCut({ count: cut.images }),
    STATE_NOTES[state]?.(),
  ].flatMap((note) => note || [])
}

function Change(props: { context: CardContext; path: string; diffs: FileDiff[]; isProposed: boolean }): ReactElement {
  const { context, path, diffs } = props
  const lines = useMemo(() => diffLines(diffs.filter((diff) => diff.path === path)), [diffs, path])
  const count = (kind: Line['kind'], sign: string): ReactElement =>
    h('span', { 'data-kind': kind }, `${sign}${lines.filter((line) => line.kind === kind).length}`)
  const proposed = props.isProposed && `${texts.proposed()[context.locale]} `
  const aside = h('span', { className: 'acp-counts' }, proposed, count('added', '+'), ' ', count('removed', '-'))
  const text = lines.map((line) => line.gutter + textOf([line])).join('\n')
  return h(Panel, { context, heading: fileLink(path, context), aside, lines, text })
}

function FileText({ context, path, output }: { context: CardContext; path: string; output: string }): ReactElement {
  const highlight = primitives.useCodeHighlighter?.(primitives.languageForPath?.(path))
  const content = useMemo(() => {
    const lines = fileLines(output)
    const text = textOf(lines)
    const coloured = highlight?.(text)
    return { text, lines: lines.map((line, index) => ({ ...line, spans: coloured?.[index] ?? line.spans })) }
  }, [output, highlight])
  return h(Panel, { context, heading: fileLink(path, context), ...content })
}

/** What a page must not draw, such as an SVG, is only named. */
function SavedImage({ context, path }: { context: CardContext; path: string }): ReactNode {
  const name = /[^/\\]+\.(png|jpeg|webp|gif)$/.exec(path)?.[0]
  const [url, setUrl] = useState<string | null>()
  // Without an answer from the host, the link stays.
  useEffect(() => void (name && context.loadImage(name).then(setUrl, () => {})), [name])
  if (url) return h('img', { className: 'acp-image', src: url, alt: path, onClick: () => context.openFile(path) })
  return h('p', { className: 'acp-note' }, url === null ? texts.imageGone()[context.locale] : fileLink(path, context))
}

function textOf(lines: Line[]): string {
  return lines.map(({ spans }) => spans.map(({ text }) => text).join('')).join('\n')
}
