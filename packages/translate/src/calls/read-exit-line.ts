/** The lines in which agents tell their model how a command ended. */
const FIRST_LINE = /^(?:Exit code |\[Command exited with code )(\d{1,9})\]?(?:\n+|$)/
const LAST_LINE =
  /^(?:[[<][\w :]{0,40}?|Command |Process )?(?:exited|failed|completed) with (?:exit )?code:? (\d{1,9})[\]>.]?$/i

/** Takes the agent's line about the exit status out of a command's output. One that contradicts `known` is output. */
export function readExitLine(text: string, known: number | undefined): { text: string; exitCode: number | undefined } {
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
