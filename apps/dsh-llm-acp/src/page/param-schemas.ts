import * as z from 'zod/mini'
import type { Method, Params } from '../client/protocol.ts'

const text = z.string().check(z.maxLength(32_768))
const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> => z.array(item).check(z.maxLength(4096))
const secretEdits = z.record(text, z.nullable(text))

const serverEdit = z.partial(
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

const server = z.object({ serverId: text })

export const paramSchemas: { [Name in Method]: z.ZodMiniType<Params<Name>> } = {
  watch: z.object({ seen: z.optional(z.object({ run: text, version: z.int() })) }),
  collect: z.object({ job: text }),
  catalog: z.object({ refresh: z.boolean() }),
  addAgent: z.object({ agentId: text, useExisting: z.boolean() }),
  cancelInstall: z.object({ agentId: text }),
  addCommand: z.object({ name: text, commandLine: text }),
  edit: z.object({ serverId: text, edit: serverEdit, revision: text }),
  update: server,
  remove: server,
  pick: z.object({ sessionId: text, serverId: z.optional(text) }),
  warm: server,
  start: server,
  restart: server,
  test: z.object({ serverId: text, message: z.optional(text) }),
  signIn: z.object({ serverId: text, methodId: text }),
  signOut: server,
  traffic: server,
}
