import type { InitializeResponse } from '@agentclientprotocol/sdk'
import type { Dialect, KnownAgent } from '../dialect.ts'
import type { CallFacts, CallReport, Json } from '../facts.ts'
import { asArray, asObject, asString } from '../json.ts'
import { mcpToolOf } from '../mcp-tool-of.ts'

const hint = 'Run `devin auth login` in a terminal, or set DEVIN_API_KEY in the server’s env.'

/** Not run against the real agent. It names no modes, so presets hold only through a `modeMap`. */
export const devin: KnownAgent = {
  agentName: /^devin\b/i,
  packages: [],
  programs: ['devin'],
  dialect: {
    id: 'devin',
    tested: false,
    signIn: { hint },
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
      hint,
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
