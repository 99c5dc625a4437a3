import { parseMessage } from './parse-message.ts'

/** Each start that leads to no JSON object may cost a scan to the end of the line, so only a few are tried. */
const MAX_FALSE_STARTS = 8

/** Splits a line into the frames that it holds and the noise around them. */
export function splitNoisyLine(line: string): { frames: string[]; noise: string } {
  if (!line.includes('"jsonrpc"')) return { frames: [], noise: line }
  const objectStart = /\{\s*"/g
  const frames: string[] = []
  let noise = ''
  let taken = 0
  let falseStarts = 0

  for (let match = objectStart.exec(line); match && falseStarts < MAX_FALSE_STARTS; match = objectStart.exec(line)) {
    const end = endOfObject(line, match.index)
    const candidate = line.slice(match.index, end)
    if (end === undefined || !isJson(candidate)) {
      falseStarts++
      continue
    }
    // A whole object is passed over, so a frame quoted inside a JSON log record is not acted on.
    objectStart.lastIndex = end
    if (!candidate.includes('"jsonrpc"') || !parseMessage(candidate)) continue
    frames.push(candidate)
    noise += line.slice(taken, match.index)
    taken = end
  }
  return { frames, noise: noise + line.slice(taken) }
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

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}
