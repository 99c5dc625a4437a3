import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Dsh } from './dsh.ts'

/** The launch of a real MCP server, and the calls that it has had. */
export function notesServer(dsh: Dsh): { command: string; args: string[]; calls(): string[] } {
  const file = join(dsh.root, 'notes.txt')
  writeFileSync(file, '')
  return {
    command: process.execPath,
    args: [join(import.meta.dirname, 'notes-server.ts'), file],
    calls: () => readFileSync(file, 'utf8').split('\n').slice(0, -1),
  }
}

/** Adds that server to dsh as a user would, so that dsh has `mcp__notes__add` and its siblings. */
export function addNotesToDsh(dsh: Dsh): () => string[] {
  const { command, args, calls } = notesServer(dsh)
  const config = { transport: 'stdio', serverName: 'notes', command, args, failOnStartupError: true }
  dsh.writePatch([{ insert: [{ id: 'mcp-notes', name: '@deepseek-ai/dsh-mcp-client', config }] }])
  return calls
}
