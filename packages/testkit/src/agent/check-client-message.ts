import { createRequire } from 'node:module'
import { isAbsolute } from 'node:path'
import { dereference, validate, type Schema } from '@cfworker/json-schema'
import type { RpcMessage } from './peer.ts'

/** Agents that predate config options still take this request, which has left the schema. */
const LEGACY_METHODS = ['session/set_model']

let loaded: { definitions: [string, Schema][]; lookup: ReturnType<typeof dereference> } | undefined

/**
 * Throws if a client's message breaks ACP version 1, as the SDK's JSON Schema describes it with its unstable parts.
 * For a response, `answers` is the method of the request.
 */
export function checkClientMessage({ id, method, params, result, error }: RpcMessage, answers?: string): void {
  const name = method ?? answers
  if (!name || error || name.startsWith('_') || LEGACY_METHODS.includes(name)) return
  const kind = method ? (id === undefined ? 'Notification' : 'Request') : 'Response'
  const problems = [...schemaProblems(name, kind, method ? params : result), ...(method ? pathProblems(params) : [])]
  if (problems.length > 0) throw new Error(`The client's ${name} ${kind} breaks ACP: ${problems.join(' ')}`)
}

function schemaProblems(method: string, kind: string, value: unknown): string[] {
  loaded ??= load()
  const [, schema] = loaded.definitions.find(([name, each]) => each['x-method'] === method && name.endsWith(kind)) ?? []
  // The agent chooses the methods that it calls, so a response may be to a vendor's.
  if (!schema) return kind === 'Response' ? [] : ['ACP has no such method, and an extension must begin with "_".']
  const { errors } = validate(value ?? null, schema, '2020-12', loaded.lookup)
  return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`)
}

/** The schema says only in words that paths are absolute. */
function pathProblems({ cwd, additionalDirectories = [] }: RpcMessage['params'] = {}): string[] {
  return [cwd, ...additionalDirectories]
    .filter((path) => typeof path === 'string' && !isAbsolute(path))
    .map((path) => `"${path}" is not an absolute path.`)
}

function load(): NonNullable<typeof loaded> {
  const root: Schema = createRequire(import.meta.url)('@agentclientprotocol/sdk/schema/v1/schema.unstable.json')
  return { definitions: Object.entries(root.$defs), lookup: dereference(root) }
}
