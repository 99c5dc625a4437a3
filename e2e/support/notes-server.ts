// An MCP server for the tests. It records each call as a line of the file named by its argument.
import { once } from 'node:events'
import { appendFileSync } from 'node:fs'
import { McpServer } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { z } from 'zod'
import { PNG } from './png.ts'

const record = (line: string): void => appendFileSync(process.argv[2]!, `${line}\n`)
const server = new McpServer({ name: 'notes', version: '1.0.0' })

server.registerTool('add', { description: 'Adds a note.', inputSchema: z.object({ text: z.string() }) }, ({ text }) => {
  record(text)
  return { content: [{ type: 'text', text: `noted ${text.toUpperCase()}${process.env.NOTES_SUFFIX ?? ''}` }] }
})

server.registerTool('wait', { description: 'Waits until it is cancelled.' }, async ({ mcpReq }) => {
  record('waiting')
  await once(mcpReq.signal, 'abort')
  record('aborted')
  return { content: [] }
})

server.registerTool('draw', { description: 'Returns a picture.' }, () => ({
  content: [{ type: 'image', mimeType: 'image/png', data: PNG }],
}))

server.registerTool('summarise_every_note_that_was_ever_added_to_the_book', { description: 'Has a long name.' }, () => {
  record('summarised')
  return { content: [{ type: 'text', text: 'a short summary' }] }
})

await server.connect(new StdioServerTransport())
