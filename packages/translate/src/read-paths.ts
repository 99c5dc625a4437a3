import { asArray, asObject, asString, type Json } from '@dsh-llm-acp/dialects'

const PATH_KEY = /(path|^file|^filename|^source|^destination)$/i
const PATCH_KEY = /^(patch|patch_?text|input)$/i
const PATCH_HEADER = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm

/** Every file that a call's arguments name: under any usual key, in a list of files, or in a patch's headers. */
export function readPaths(input: Json): string[] {
  const listed = [input.files, input.edits, input.changes].flatMap(asArray)
  return [input, ...listed].flatMap((item) => asString(item) ?? Object.entries(asObject(item)).flatMap(pathsInField))
}

function pathsInField([key, value]: [string, unknown]): string[] {
  if (typeof value !== 'string') return []
  if (PATH_KEY.test(key)) return [value]
  return PATCH_KEY.test(key) ? Array.from(value.matchAll(PATCH_HEADER), ([, path = '']) => path.trim()) : []
}
