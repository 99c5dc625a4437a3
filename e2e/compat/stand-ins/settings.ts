import { Service, type Context } from '@deepseek-ai/cordis'
import Schema from '@deepseek-ai/schemastery'
import type { Json } from '../../support/transcript.ts'

interface Edit {
  op: 'set' | 'unset'
  path: string[]
  value?: unknown
}

/**
 * Follows packages/settings/settings/src/{index,redact,schema}.ts and packages/boot/config-editor/src/index.ts of dsh
 * 0.1.7-rc.2. There is no `register`: a namespace is a loader row, and only its volatile fields can be written.
 */
export class Settings extends Service {
  static inject = ['loader', 'configEditor', 'profileContext']
  readonly withoutForm = new Set<unknown>()

  constructor(ctx: Context) {
    super(ctx, 'settings')
  }

  configure({ auto }: { auto: boolean }, owner: unknown): () => void {
    if (!auto) this.withoutForm.add(owner)
    return () => void this.withoutForm.delete(owner)
  }

  describe(): Json[] {
    return [...this.ctx.loader.entries()].flatMap(({ options, fiber }) => {
      const schema: Json = fiber?.runtime?.Config
      if (!schema) return []
      const user = redact(schema, options.config ?? {})
      return { ns: options.id, autoGenerate: !this.withoutForm.has(fiber), schema: schema.toJSON(), user }
    })
  }

  async mutate(namespace: string, edits: Edit[]): Promise<void> {
    const entry = this.ctx.loader.resolve(namespace)
    const config = structuredClone(entry.options.config ?? {})
    for (const { op, path, value } of edits) {
      if (!isVolatile(entry.fiber?.runtime?.Config, path)) throw new Error(`"${path.join('.')}" is not volatile`)
      const parent = path.slice(0, -1).reduce((node, key) => (node[key] ??= {}), config)
      if (op === 'set') parent[path.at(-1)!] = value
      else if (Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1)
      else delete parent[path.at(-1)!]
    }
    await entry.update({ config })
  }

  /** What is not given goes back to the bundle's value. */
  async replace(namespace: string, section: object): Promise<void> {
    const inherited = namespace === defaultModelRow.id ? defaultModelRow.config : {}
    await this.ctx.loader.resolve(namespace).update({ config: { ...inherited, ...section } })
  }
}

function isVolatile(schema: Json, [key, ...rest]: string[]): boolean {
  return schema !== undefined && (schema.meta.volatile || (key !== undefined && isVolatile(schema.dict?.[key], rest)))
}

/** What the schema does not call secret is passed on. */
function redact(schema: Json, value: Json): unknown {
  if (schema?.meta.role === 'secret') return undefined
  if (!['dict', 'object'].includes(schema?.type) || typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, redact(schema.dict?.[key] ?? schema.inner, inner)]),
  )
}

export const defaultModelRow = { id: 'agent-default-model', config: { provider: 'deepseek-official', model: 'flash' } }

/** Follows packages/core/agent-default-model/src/index.ts of dsh 0.1.7-rc.2. */
export const DefaultModel = {
  Config: Schema.object({
    provider: Schema.string().required().volatile(),
    model: Schema.string().required().volatile(),
  }),
  apply(ctx: Context, { provider, model }: Json): void {
    ctx.provide('agentDefaultModel', { currentSelection: () => ({ provider: provider.get(), model: model.get() }) })
  },
}
