import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Turn } from './agent/types.ts'

const TASKS = ['Look around the workspace', 'Ask to run a harmless command', 'Report back']
const PREVIEW_LINES = 12
const COMMAND = 'node --version'

/** A fixed tour of what an agent can show. No model is involved; the reads and the command are real. */
export async function playDemo(turn: Turn): Promise<void> {
  const { cwd } = turn.session
  await stream(
    turn,
    'think',
    'I am a demo with no model behind me, so I will give the same short tour for any request.',
  )
  await showPlan(turn, 0)
  await stream(turn, 'say', 'This is the **offline demo agent**. First, a look at your workspace.')

  const entries = (await readdir(cwd, { withFileTypes: true })).filter(({ name }) => !name.startsWith('.'))
  const listing = entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : '')).join('\n')
  await turn.play({ tool: { title: 'List the workspace', input: { path: cwd }, output: listing || 'No files' } })
  const readme = entries.find((entry) => entry.isFile() && /^readme(\.md|\.txt)?$/i.test(entry.name))
  if (readme) await preview(turn, join(cwd, readme.name))

  await showPlan(turn, 1)
  await stream(turn, 'say', 'Next, a command. It runs only if it is approved.')
  const version = await runIfApproved(turn)

  await showPlan(turn, 2)
  const report = [
    'This answer comes from the offline demo agent, which has no model and does not act on your request.\n',
    `- The workspace holds ${entries.length} visible ${entries.length === 1 ? 'entry' : 'entries'}.`,
    version ? `- \`${COMMAND}\` printed \`${version}\`.` : `- \`${COMMAND}\` was not approved, so it did not run.`,
  ]
  await stream(turn, 'say', report.join('\n'))
  await showPlan(turn, TASKS.length)
}

async function stream(turn: Turn, kind: 'say' | 'think', text: string): Promise<void> {
  for (const word of text.match(/\S+\s*/g) ?? []) {
    await turn.play(kind === 'say' ? { say: word } : { think: word }, { sleep: 15 })
  }
}

function showPlan(turn: Turn, current: number): Promise<void> {
  return turn.play({
    plan: TASKS.map((content, index) => ({
      content,
      status: index < current ? 'completed' : index === current ? 'in_progress' : 'pending',
    })),
  })
}

async function preview(turn: Turn, path: string): Promise<void> {
  const output = (await readFile(path, 'utf8')).split('\n', PREVIEW_LINES).join('\n')
  await turn.play({ tool: { title: `Read ${path}`, kind: 'read', input: { path }, paths: [path], output } })
}

async function runIfApproved(turn: Turn): Promise<string | undefined> {
  const toolCallId = randomUUID()
  const rawInput = { command: COMMAND, description: 'Print the version of Node.js' }
  const call = { toolCallId, title: COMMAND, kind: 'execute', rawInput }
  await turn.update({ sessionUpdate: 'tool_call', ...call, status: 'pending' })
  const approved = await turn.ask(call)
  const version = approved ? (await promisify(execFile)(process.execPath, ['--version'])).stdout.trim() : undefined
  await turn.update({
    sessionUpdate: 'tool_call_update',
    toolCallId,
    status: approved ? 'completed' : 'failed',
    content: [{ type: 'content', content: { type: 'text', text: version ?? 'Not approved' } }],
  })
  return version
}
