import type { EditOrigin, ServerEdit } from '@dsh-llm-acp/settings-ui'
import * as z from 'zod/mini'

export const text = z.string().check(z.maxLength(32_768))
const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item).check(z.maxLength(4096)))

/** Spaces around a pasted key would be stored unseen. */
const secretEdits = z.record(text, z.nullable(text.check(z.trim())))
const mcpServer = { name: text, transport: z.enum(['command', 'url']), target: text }

const common = {
  name: text,
  commandLine: text,
  models: list(text),
  customModels: list(z.object({ id: text, name: text })),
  authMethod: text,
  modeMap: z.record(text, text),
  subagentMap: z.record(text, z.enum(['notice', 'silent'])),
  harnessTools: z.union([z.enum(['auto', 'none']), list(text)]),
  sandbox: z.optional(z.enum(['auto', 'always', 'off'])),
  writablePaths: z.optional(list(text)),
  approvals: z.optional(z.enum(['ask', 'sandboxed'])),
  options: z.optional(z.record(text, z.union([text, z.boolean()]))),
}

export const serverEdit: z.ZodMiniType<ServerEdit, ServerEdit> = z.partial(
  z.strictObject({
    ...common,
    env: secretEdits,
    mcpServers: list(z.object({ ...mcpServer, storedName: z.optional(text), secrets: secretEdits })),
  }),
)

export const editOrigin: z.ZodMiniType<EditOrigin, EditOrigin> = z.object({
  base: z.object({ ...common, env: list(text), mcpServers: list(z.object({ ...mcpServer, secrets: list(text) })) }),
  overwrite: z.optional(z.boolean()),
})
