import { asInteger, asObject, asString, type CallFacts, type Json } from '@dsh-llm-acp/dialects'
import { clipText, type Mask } from './clip.ts'
import { LIMITS } from './limits.ts'
import { OutputBuffer } from './output-buffer.ts'
import type { CallContent } from './read-content.ts'
import { readRawOutput } from './read-raw-output.ts'
import type { FileDiff, Image, ToolResult } from './turn-event.ts'

/** What a call has produced so far, masked and bounded. */
export class CallOutput {
  /** The latest that were reported; agents leave them out of their last update. */
  diffs: FileDiff[] = []
  readonly #mask: Mask
  readonly #terminal: OutputBuffer
  #text = ''
  #images: Image[] = []
  #exitCode: number | undefined
  #failed = false
  #diffsCut = 0
  #imagesCut = 0

  constructor(mask: Mask) {
    this.#mask = mask
    this.#terminal = new OutputBuffer(mask)
  }

  get failed(): boolean {
    return this.#failed || Boolean(this.#exitCode)
  }

  merge(report: Json, content: CallContent, facts: CallFacts): void {
    const meta = asObject(report._meta)
    const piece = asString(asObject(meta.terminal_output ?? meta.terminal_output_delta).data)
    if (piece) this.#terminal.append(piece)

    const hasContent = content.text !== undefined || content.images.length > 0 || content.diffs.length > 0
    const shown = hasContent ? content : readRawOutput(report.rawOutput, this.#mask)
    const text = facts.output ?? shown.text
    if (text !== undefined) this.#text = clipText(text, this.#mask)
    if (shown.images.length > 0) this.#setImages(shown.images)
    this.setDiffs(content.diffs)

    const raw = asObject(report.rawOutput)
    const exitCode = facts.exitCode ?? asObject(meta.terminal_exit).exit_code ?? raw.exit_code ?? raw.exitCode
    this.#exitCode = asInteger(exitCode) ?? this.#exitCode
    this.#failed ||= facts.failed === true
  }

  setDiffs(diffs: readonly FileDiff[]): void {
    if (diffs.length === 0) return
    let size = 0
    this.diffs = []
    for (const { path, oldText, newText } of diffs) {
      if (size > LIMITS.diffs) break
      const diff = {
        path: clipText(path, this.#mask, LIMITS.pathLength),
        oldText: oldText && clipText(oldText, this.#mask),
        newText: clipText(newText, this.#mask),
      }
      size += diff.path.length + (diff.oldText?.length ?? 0) + diff.newText.length
      this.diffs.push(diff)
    }
    this.#diffsCut = diffs.length - this.diffs.length
  }

  toResult({ failed, note, isCommand }: { failed: boolean; note?: string; isCommand: boolean }): ToolResult {
    const isError = failed || this.failed
    // An agent may read or search by running a command, which that card does not show.
    const exitCode = isCommand ? this.#exitCode : undefined
    const written = this.#terminal.read() || this.#text
    const output = exitCode ? withoutExitLine(written, exitCode).trimEnd() || '(no output)' : written
    const notes = [
      this.#diffsCut > 0 && `[… ${this.#diffsCut} more diffs cut …]`,
      this.#imagesCut > 0 && `[… ${this.#imagesCut} images cut …]`,
      note,
      exitCode && `[exit code: ${exitCode}]`,
    ].filter(Boolean)
    const text = notes.length > 0 ? [output.trimEnd(), ...notes].filter(Boolean).join('\n') : output
    return {
      isError,
      text: isError && text === '' ? 'The call failed.' : text,
      ...(exitCode !== undefined && { exitCode }),
      ...(!isError && this.diffs.length > 0 && { diffs: this.diffs }),
      ...(this.#images.length > 0 && { images: this.#images }),
    }
  }

  #setImages(images: readonly Image[]): void {
    let size = 0
    this.#images = images.filter(({ data }) => (size += data.length) <= LIMITS.images)
    this.#imagesCut = images.length - this.#images.length
  }
}

function withoutExitLine(output: string, exitCode: number): string {
  return output.replace(new RegExp(`^Exit code ${exitCode}(\\n|$)`), '')
}
