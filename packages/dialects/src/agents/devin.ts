import type { InitializeResponse } from '@agentclientprotocol/sdk'
import type { Dialect, KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, Json } from '../facts.ts'
import { mcpToolOf } from '../generic.ts'
import { asArray, asObject, asString } from '../json.ts'
import { signInBy } from '../sign-in-by.ts'

const signIn = signInBy({ command: 'devin auth login', keyVariables: ['DEVIN_API_KEY', 'WINDSURF_API_KEY'] })

/** Not run against the real agent. */
export const devin: KnownAgent = {
  agentName: /^devin\b/i,
  programs: ['devin'],
  dialect: {
    id: 'devin',
    tested: false,
    state: { folders: ['.config/devin', '.local/share/devin'], readOnly: ['.config/devin/config.json'] },
    signIn,
    readCall,
    readChunk: (_text, meta) => (meta && parentOf(meta) ? { role: 'hidden' } : undefined),
    progress: (method, params) => (method === '_cognition.ai/output' ? asString(params.message) : undefined),
  },
  refine: signInByKey,
}

function signInByKey({ authMethods }: InitializeResponse): Partial<Dialect> {
  const ids = asArray(authMethods).flatMap((method) => asString(asObject(method).id) ?? [])
  const methodId = ids.length === 1 ? ids[0] : ids.find((id) => /api.?key/i.test(id))
  return {
    signIn: {
      ...signIn,
      eager(env) {
        const key = env.DEVIN_API_KEY ?? env.WINDSURF_API_KEY
        return key && methodId ? { methodId, meta: { api_key: key } } : undefined
      },
    },
  }
}

function readCall(report: CallReport): CallFacts {
  const name = asString(report.meta['cognition.ai/inferenceToolName']) ?? report.name
  const label = asString(report.input.title) ?? asString(report.input.profile)
  return {
    name,
    kind: name === 'exec' ? 'execute' : undefined,
    mcpTool: mcpToolOf(name),
    parent: parentOf(report.meta),
    ...(name === 'run_subagent' && { subagent: { label, marks: 'start' }, inputIsFinal: label !== undefined }),
  }
}

function parentOf(meta: Json): string | undefined {
  const parent = asString(asObject(meta['cognition.ai/subagent_context']).parentAgentId)
  return parent === 'root' ? undefined : parent
}
