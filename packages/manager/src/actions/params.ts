import * as z from 'zod/mini'

export const text = z.string().check(z.maxLength(32_768))
const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item).check(z.maxLength(4096)))
const secretEdits = z.record(text, z.nullable(text))

export const serverEdit = z.partial(
  z.strictObject({
    name: text,
    commandLine: text,
    env: secretEdits,
    models: list(text),
    customModels: list(z.object({ id: text, name: text })),
    authMethod: text,
    modeMap: z.record(text, text),
    subagentMap: z.record(text, z.enum(['notice', 'silent'])),
    harnessTools: z.union([z.enum(['auto', 'none']), list(text)]),
    mcpServers: list(
      z.object({
        storedName: z.optional(text),
        name: text,
        transport: z.enum(['command', 'url']),
        target: text,
        secrets: secretEdits,
      }),
    ),
  }),
)
