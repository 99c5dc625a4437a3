import { defineTexts, mapText, render, reveal, type Locale, type Text } from '@dsh-llm-acp/base'
import type { Json } from '@dsh-llm-acp/dialects'
import { structuredPatch } from 'diff'
import { hasFields, type AgentCall } from '../calls/agent-call.ts'
import { patchOf, replacesAll, workdirOf } from '../calls/read-arguments.ts'
import { clipInput, type Mask } from '../clip.ts'
import type { FileDiff } from '../turn-event.ts'

const TEXTS = defineTexts({
  run: { en: 'Run: {command}', zh: '运行：{command}' },
  runIn: { en: 'Run in {folder}: {command}', zh: '在 {folder} 中运行：{command}' },
  change: { en: 'Change {paths}', zh: '修改 {paths}' },
  replacesFile: {
    en: 'This replaces all of the existing file {path} ({bytes} bytes), whose lines are not shown.',
    zh: '这将完全替换现有文件 {path}（{bytes} 字节），其原有内容未显示。',
  },
  everyOccurrence: { en: 'Every occurrence is replaced.', zh: '将替换所有匹配之处。' },
})

/** A command's arguments that are shown otherwise, or that do not change what it does. */
const PLAIN_ARGUMENT = /^(cmd|commands?|workdir|cwd|directory|description|summary|justification|timeout\w*|risk\w*)$/i
/** Some agents say of every command that it is not in the background. Any other `false` may turn a safeguard off. */
const BACKGROUND_FLAG = /background$/i
/** The time to compare two texts grows with the square of their difference. Past this, all lines count as changed. */
const MAX_CHANGED_LINES = 1000

type Line = string | Text | undefined

/** All that a call will run or change, for the person who is asked to approve it. */
export function summarizeCall(call: AgentCall, mask: Mask): Text {
  const lines = [call.facts.caveat, ...describe(call, mask)].filter((line): line is string | Text => Boolean(line))
  const join = (locale: Locale): string => lines.map((line) => render(line, locale)).join('\n')
  return mapText({ code: 'summary', params: {}, en: join('en'), zh: join('zh') }, (words) => reveal(mask(words)))
}

function describe(call: AgentCall, mask: Mask): Line[] {
  const { kind, title, input, commands, diffs, explanation, facts } = call
  const paths = [...call.paths].join(', ')
  const changes = diffs.flatMap((diff) => [diffs.length > 1 ? diff.path : undefined, showDiff(diff, mask)])
  const replaced = [...call.originals].flatMap(([path, old]) =>
    typeof old === 'number' ? TEXTS.replacesFile({ path, bytes: old.toLocaleString('en') }) : [],
  )
  if (facts.plan) return [title, facts.plan]
  if (kind === 'execute' && commands.length > 0) {
    const folder = workdirOf(input)
    const rest = Object.entries(input).filter(
      ([key, value]) => !PLAIN_ARGUMENT.test(key) && !(value === false && BACKGROUND_FLAG.test(key)),
    )
    const runs = commands.map((command) => (folder ? TEXTS.runIn({ folder, command }) : TEXTS.run({ command })))
    return [...runs, showJson(Object.fromEntries(rest), mask), ...replaced, ...changes]
  }
  if (kind === 'edit' && diffs.length > 0) {
    // A patch also tells of moved and deleted files.
    const patch = patchOf(input)
    return [
      TEXTS.change({ paths }),
      replacesAll(input) ? TEXTS.everyOccurrence() : undefined,
      ...replaced,
      ...(patch ? [patch] : changes),
    ]
  }
  const details = showJson(input, mask) ?? paths
  return [title, explanation, details === title ? undefined : details, ...replaced, ...changes]
}

/** Masked before it is quoted, which could change how a secret is spelt. */
function showJson(input: Json, mask: Mask): string | undefined {
  if (!hasFields(input)) return undefined
  return JSON.stringify(clipInput(input, mask, { text: Infinity, input: Infinity }).input)
}

/** The changed lines with two of context. Masked first, since a secret may span lines. */
function showDiff({ oldText, newText }: FileDiff, mask: Mask): string {
  const [before, after] = [mask(oldText ?? ''), mask(newText)]
  const options = { context: 2, maxEditLength: MAX_CHANGED_LINES }
  const hunks = structuredPatch('', '', before, after, undefined, undefined, options)?.hunks.map(({ lines }) => lines)
  return (hunks ?? [[...marked('-', before), ...marked('+', after)]])
    .map((lines) => lines.flatMap((line) => (line.startsWith('\\') ? [] : `${line[0]} ${line.slice(1)}`)).join('\n'))
    .join('\n…\n')
}

function marked(sign: string, text: string): string[] {
  return text === ''
    ? []
    : text
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => sign + line)
}
