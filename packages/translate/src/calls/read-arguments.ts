import { asArray, asObject, asString, type Json } from '@dsh-llm-acp/dialects'
import type { FileDiff } from '../turn-event.ts'

const PATH_KEY = /(path|^file|^file_?name|_file|^source|^destination)$/i
const PATCH_KEY = /^(patch|patch_?text|input)$/i
const PATCH_HEADER = /^[ \t]*\*\*\* (?:(Add|Update|Delete) File|Move to):(.*)$/gm

/** The command in a call's arguments: a line, a list of words, or a list of commands. */
export function commandOf({ command, cmd, commands }: Json): string | undefined {
  const listed = asArray(commands).map((item) => lineOf(item) ?? JSON.stringify(item))
  return (lineOf(command ?? cmd) ?? lineOf(asString(commands)) ?? listed.join('\n')).trim() || undefined
}

function lineOf(command: unknown): string | undefined {
  const isArgv = Array.isArray(command) && command.every((word) => typeof word === 'string')
  return isArgv ? command.map(quote).join(' ') : asString(command)
}

function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`
}

export function workdirOf(input: Json): string | undefined {
  return asString(input.workdir ?? input.cwd ?? input.directory)
}

export function pathOf(input: Json): string | undefined {
  return asString(input.file_path ?? input.filePath ?? input.filepath ?? input.path ?? input.fileName) || undefined
}

/** Every file that a call's arguments name: under any usual key, in a list of files, or in a patch's headers. */
export function pathsOf(input: Json): string[] {
  const listed = [input.files, input.paths, input.edits, input.changes].flatMap(asArray)
  return [input, ...listed].flatMap((item) => asString(item) ?? Object.entries(asObject(item)).flatMap(pathsInField))
}

function pathsInField([key, value]: [string, unknown]): string[] {
  if (typeof value !== 'string') return []
  if (PATH_KEY.test(key)) return [value]
  return PATCH_KEY.test(key) ? Array.from(value.matchAll(PATCH_HEADER), ([, , path = '']) => path.trim()) : []
}

/** A patch of the form `*** Begin Patch`, which many models write. */
export function patchOf(input: Json): string | undefined {
  const isPatch = ([key, value]: [string, unknown]): boolean =>
    PATCH_KEY.test(key) && typeof value === 'string' && value.search(PATCH_HEADER) >= 0
  return asString(Object.entries(input).find(isPatch)?.[1])
}

export function replacesAll(input: Json): boolean {
  return (input.replace_all ?? input.replaceAll ?? input.change_all) === true
}

/** The changes that an edit's arguments spell out. `path` is the file, if they name none. */
export function diffsOf(input: Json, path: string | undefined): FileDiff[] {
  const patch = patchOf(input)
  if (patch) return readPatch(patch)
  return [input, ...asArray(input.edits).map(asObject)].flatMap((edit) => {
    const file = pathOf(edit) ?? pathOf(input) ?? path
    const oldText = asString(edit.old_string ?? edit.oldString ?? edit.old_str ?? edit.oldText ?? edit.old_text)
    const newText = asString(edit.new_string ?? edit.newString ?? edit.new_str ?? edit.newText ?? edit.new_text)
    const content = asString(edit.content ?? edit.file_text)
    if (!file) return []
    if (oldText !== undefined && newText !== undefined) return { path: file, oldText, newText }
    return content === undefined ? [] : { path: file, oldText: null, newText: content }
  })
}

function readPatch(patch: string): FileDiff[] {
  const diffs: FileDiff[] = []
  for (const line of patch.split('\n')) {
    const [, action, path = ''] = line.matchAll(PATCH_HEADER).next().value ?? []
    const diff = diffs.at(-1)
    if (action) diffs.push({ path: path.trim(), oldText: action === 'Add' ? null : '', newText: '' })
    else if (diff && /^[ +-]/.test(line)) {
      if (line[0] !== '-') diff.newText += `${line.slice(1)}\n`
      if (line[0] !== '+') diff.oldText = `${diff.oldText ?? ''}${line.slice(1)}\n`
    }
  }
  return diffs
}
