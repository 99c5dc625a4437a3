import { defineTexts, render, type Locale, type Text } from '@dsh-llm-acp/base'
import type { NoteEvent, ToolResult } from '../turn-event.ts'

const TEXTS = defineTexts({
  callFailed: { en: 'The call failed.', zh: '调用失败。' },
  callRefused: { en: 'Permission was refused.', zh: '权限请求已被拒绝。' },
  callCancelled: {
    en: 'Interrupted. If it had started, the command may still be running.',
    zh: '已中断。如果命令已经开始，它可能仍在运行。',
  },
  callInBackground: { en: 'Still running in the background.', zh: '仍在后台运行。' },
  callUnfinished: { en: 'The turn ended without a result for this call.', zh: '本轮结束时，此调用还没有结果。' },
  noOutput: { en: '(no output)', zh: '（无输出）' },
  charactersCut: { en: '[… {count} characters cut …]', zh: '[… 已省略 {count} 个字符 …]' },
  diffsCut: { en: '[… {count} more diffs cut …]', zh: '[… 已省略另外 {count} 处差异 …]' },
  imagesCut: { en: '[… {count} images cut …]', zh: '[… 已省略 {count} 张图片 …]' },
})

const TASK_NOTES = {
  subagent: defineTexts({
    running: { en: '[subagent started: {label}]', zh: '[子智能体已启动：{label}]' },
    completed: { en: '[subagent finished: {label}]', zh: '[子智能体已完成：{label}]' },
    failed: { en: '[subagent failed: {label}]', zh: '[子智能体失败：{label}]' },
    stopped: { en: '[subagent stopped: {label}]', zh: '[子智能体已停止：{label}]' },
  }),
  command: defineTexts({
    completed: { en: '[finished: {label}]', zh: '[已完成：{label}]' },
    failed: { en: '[failed: {label}]', zh: '[失败：{label}]' },
    stopped: { en: '[stopped: {label}]', zh: '[已停止：{label}]' },
  }),
}

/** A result as one text, for a log or a model: the output, what became of the call, and last any failing exit code. */
export function resultText(result: ToolResult, locale?: Locale): string {
  const { text, exitCode, cut = {} } = result
  const notes = [
    cut.characters && TEXTS.charactersCut({ count: cut.characters }),
    cut.diffs && TEXTS.diffsCut({ count: cut.diffs }),
    cut.images && TEXTS.imagesCut({ count: cut.images }),
    outcomeNote(result),
    // Hosts parse this line, so it is the same in every language.
    exitCode && `[exit code: ${exitCode}]`,
  ].flatMap((note) => (note ? render(note, locale) : []))
  return notes.length > 0 ? [text.trimEnd(), ...notes].filter(Boolean).join('\n') : text
}

function outcomeNote({ outcome, isError, text, exitCode }: ToolResult): Text | undefined {
  if (outcome === 'refused') return TEXTS.callRefused()
  if (outcome === 'cancelled') return TEXTS.callCancelled()
  if (outcome === 'background') return TEXTS.callInBackground()
  if (outcome === 'unknown' && isError) return TEXTS.callUnfinished()
  if (!isError || text.trim() !== '') return undefined
  return exitCode ? TEXTS.noOutput() : TEXTS.callFailed()
}

/**
 * A notice or a change of a task as one line, with a task's late result below it.
 * `undefined` for a silent task, and for the start of a command, of which its card tells.
 */
export function noteOf(event: NoteEvent, locale?: Locale): string | undefined {
  if (event.type === 'notice') return `[${render(event.text, locale)}]`
  const { kind, state, label, silent, result } = event.task
  const note = state === 'running' ? kind === 'subagent' && TASK_NOTES.subagent.running : TASK_NOTES[kind][state]
  if (silent || !note) return undefined
  return `${render(note({ label }), locale)}\n${result ? resultText(result, locale) : ''}`.trimEnd()
}
