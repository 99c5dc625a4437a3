import { createRequire } from 'node:module'
import { isAbsolute } from 'node:path'
import type * as JsonSchema from '@cfworker/json-schema'
import type { RpcMessage } from './peer.ts'

/** Agents that predate config options still take this request, which has left the schema. */
const LEGACY_METHODS = ['session/set_model']

interface Checker {
  definitions: [string, JsonSchema.Schema][]
  check(value: unknown, schema: JsonSchema.Schema): JsonSchema.ValidationResult
}

let loaded: Checker | undefined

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
  const { errors } = loaded.check(value ?? null, schema)
  return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`)
}

/** The schema says only in words that paths are absolute. */
function pathProblems({ cwd, additionalDirectories = [] }: RpcMessage['params'] = {}): string[] {
  return [cwd, ...additionalDirectories]
    .filter((path) => typeof path === 'string' && !isAbsolute(path))
    .map((path) => `"${path}" is not an absolute path.`)
}

/** Loaded at first use, so that the demo agent, which checks nothing, runs in a clone with no packages installed. */
function load(): Checker {
  const require = createRequire(import.meta.url)
  const { dereference, validate }: typeof JsonSchema = require('@cfworker/json-schema')
  const root: JsonSchema.Schema = require('@agentclientprotocol/sdk/schema/v1/schema.unstable.json')
  const lookup = dereference(root)
  return {
    definitions: Object.entries(root.$defs),
    check: (value, schema) => validate(value, schema, '2020-12', lookup),
  }
}
