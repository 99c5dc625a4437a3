import { parseMessage } from './parse-message.ts'

/** Each object that never closes costs a scan to the end of the line, so only a few are tried. */
const MAX_FALSE_STARTS = 8

/** Splits a line into the frames that it holds and the noise around them, in order. */
export function splitNoisyLine(line: string): string[] {
  if (!line.includes('"jsonrpc"')) return [line]
  const objectStart = /\{\s*"/g
  const pieces: string[] = []
  let taken = 0
  let falseStarts = 0

  for (let match = objectStart.exec(line); match && falseStarts < MAX_FALSE_STARTS; match = objectStart.exec(line)) {
    const end = endOfObject(line, match.index)
    if (end === undefined) {
      falseStarts++
      continue
    }
    // A whole object is passed over, so a frame quoted inside a JSON log record is not acted on.
    objectStart.lastIndex = end
    const candidate = line.slice(match.index, end)
    if (!candidate.includes('"jsonrpc"') || !parseMessage(candidate)) continue
    pieces.push(line.slice(taken, match.index), candidate)
    taken = end
  }
  pieces.push(line.slice(taken))
  return pieces.filter((piece) => piece.trim())
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0
  let inString = false
  for (let index = start; index < text.length; index++) {
    const character = text[index]
    if (character === '"') inString = !inString
    else if (inString) index += character === '\\' ? 1 : 0
    else if (character === '{') depth++
    else if (character === '}' && --depth === 0) return index + 1
  }
  return undefined
}
