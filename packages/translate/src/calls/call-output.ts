import { asInteger, asObject, asString, type CallFacts, type Json } from '@dsh-llm-acp/dialects'
import { clipText, type Mask } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import type { CallContent } from '../read-content.ts'
import type { FileDiff, Image, ToolResult } from '../turn-event.ts'
import { LiveOutput, type Masking } from './live-output.ts'
import { OutputBuffer } from './output-buffer.ts'
import { readRawOutput } from './read-raw-output.ts'

/** What a call has produced so far, masked and bounded. */
export class CallOutput {
  readonly live: LiveOutput
  /** `running` from when the agent announces a terminal of its own for the call, until that terminal exits. */
  terminalState: 'running' | 'exited' | undefined
  readonly #mask: Mask
  #terminal: OutputBuffer | undefined
  #sawDelta = false
  #text: OutputBuffer | undefined
  #images: Image[] = []
  #imagesCut = 0
  #exitCode: number | undefined
  #failed = false
  #succeeded = false

  constructor(masking: Masking) {
    this.#mask = masking.mask ?? String
    this.live = new LiveOutput(masking)
  }

  /** `stage` is `late` for a report that the call's end overtook. Its text is older than what is known. */
  merge(report: Json, content: CallContent, facts: CallFacts, stage: 'starting' | 'running' | 'ended' | 'late'): void {
    this.#mergeTerminal(asObject(report._meta))
    const raw = readRawOutput(report.rawOutput, this.#mask)
    const hasContent = content.text !== undefined || content.images.length > 0 || content.diffs.length > 0
    const shown = hasContent ? content : raw
    const text = facts.output ?? raw.exactText ?? shown.text
    if (text !== undefined && !(stage === 'late' && this.#text)) this.#text = new OutputBuffer(this.#mask, text)
    if (text && stage === 'running' && !this.#terminal) this.live.snapshot(text)
    if (shown.images.length > 0) this.#setImages(shown.images)
    this.#exitCode = facts.exitCode ?? raw.exitCode ?? this.#exitCode
    this.#failed ||= facts.failed === true || raw.success === false
    this.#succeeded ||= facts.succeeded === true || raw.success === true
  }

  addTerminal({ output, exitCode }: { output?: string; exitCode?: number }): void {
    this.#exitCode = exitCode ?? this.#exitCode
    if (!output) return
    this.#terminal ??= new OutputBuffer(this.#mask)
    this.#terminal.append(output)
    this.live.append(output)
  }

  /** `outcome` is that of a call which has not ended, or has failed by its status. Otherwise the output decides. */
  toResult(outcome: ToolResult['outcome'] | undefined, isCommand: boolean, changes: readonly FileDiff[]): ToolResult {
    const written = (this.#terminal ?? this.#text)?.read() ?? { text: '', cut: 0 }
    const { text, exitCode } = isCommand
      ? readExitLine(written.text, this.#exitCode)
      : { text: written.text, exitCode: this.#exitCode }
    const isProven = !isCommand || exitCode === 0 || this.#succeeded
    const final = outcome ?? (this.#failed || exitCode ? 'failed' : isProven ? 'succeeded' : 'unknown')
    const isError = outcome === 'unknown' || final === 'failed' || final === 'refused' || final === 'cancelled'
    const diffs = isError ? [] : clipDiffs(changes, this.#mask)
    const cut = Object.entries({
      characters: written.cut,
      diffs: isError ? 0 : changes.length - diffs.length,
      images: this.#imagesCut,
    }).filter(([, count]) => count > 0)
    return {
      outcome: final,
      isError,
      text,
      // An agent may read or search by running a command, which that card does not show.
      ...(isCommand && exitCode !== undefined && { exitCode }),
      ...(diffs.length > 0 && { diffs }),
      ...(this.#images.length > 0 && { images: this.#images }),
      ...(cut.length > 0 && { cut: Object.fromEntries(cut) }),
    }
  }

  #mergeTerminal({ terminal_info, terminal_output, terminal_output_delta, terminal_exit }: Json): void {
    const delta = asString(asObject(terminal_output_delta).data)
    const output = asString(asObject(terminal_output).data)
    this.#sawDelta ||= delta !== undefined
    // An agent that sends deltas sends the other form only to replace them.
    if (output !== undefined && this.#sawDelta) this.#terminal = new OutputBuffer(this.#mask, output)
    else this.addTerminal({ output: delta ?? output })
    if (terminal_info) this.terminalState ??= 'running'
    if (terminal_exit) this.terminalState = 'exited'
    this.#exitCode = asInteger(asObject(terminal_exit).exit_code) ?? this.#exitCode
  }

  #setImages(images: readonly Image[]): void {
    let size = 0
    this.#images = images.filter(({ data }) => (size += data.length) <= LIMITS.images)
    this.#imagesCut = images.length - this.#images.length
  }
}

function clipDiffs(diffs: readonly FileDiff[], mask: Mask): FileDiff[] {
  const clipped: FileDiff[] = []
  let size = 0
  for (const { path, oldText, newText } of diffs) {
    if (size > LIMITS.diffs) break
    const diff = {
      path: clipText(path, mask, LIMITS.pathLength),
      oldText: oldText && clipText(oldText, mask),
      newText: clipText(newText, mask),
    }
    size += diff.path.length + (diff.oldText?.length ?? 0) + diff.newText.length
    clipped.push(diff)
  }
  return clipped
}

/** The lines in which agents tell their model how a command ended. */
const FIRST_LINE = /^(?:Exit code |\[Command exited with code )(\d{1,9})\]?(?:\n+|$)/
const LAST_LINE =
  /^(?:[[<][\w :]{0,40}?|Command |Process )?(?:exited|failed|completed) with (?:exit )?code:? (\d{1,9})[\]>.]?$/i

/** Takes the agent's line about the exit status out of a command's output. One that contradicts `known` is output. */
function readExitLine(text: string, known: number | undefined): { text: string; exitCode: number | undefined } {
  const agrees = (match: RegExpExecArray | null): match is RegExpExecArray =>
    match !== null && (known ?? Number(match[1])) === Number(match[1])
  const first = FIRST_LINE.exec(text)
  if (agrees(first)) return { text: text.slice(first[0].length), exitCode: Number(first[1]) }
  const trimmed = text.trimEnd()
  const start = trimmed.lastIndexOf('\n') + 1
  const last = LAST_LINE.exec(trimmed.slice(start))
  if (agrees(last)) return { text: trimmed.slice(0, start).trimEnd(), exitCode: Number(last[1]) }
  return { text, exitCode: known }
}
