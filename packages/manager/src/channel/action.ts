import { AcpError } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import { TEXTS } from '../texts.ts'

/** Something that the page can ask for. */
export interface Action<Params = unknown, Result = unknown> {
  /** Rejects with `BAD_CALL` unless the parameters fit the action's schema. */
  run(params: Params): Promise<Result>
}

/** A part of the page that the host adds. */
export interface Extension {
  actions: Readonly<Record<string, Action>>
  /** Plain JSON, which every open page gets after each change. */
  state?(): unknown
  close?(): void
}

export type Extensions = Readonly<Record<string, Extension>>

/** Defines an action by the schemas of its parameters and by what it does. The browser's types follow from both. */
export function action<Shape extends z.core.$ZodShape, Result>(
  shape: Shape,
  run: (params: z.output<z.ZodMiniObject<Shape>>) => Result | Promise<Result>,
): Action<z.input<z.ZodMiniObject<Shape>>, Result> {
  const schema = z.object(shape)
  return { run: async (params) => run(parseParams(schema, params)) }
}

export function parseParams<Params>(schema: z.ZodMiniType<Params>, params: unknown): Params {
  const result = schema.safeParse(params)
  if (result.success) return result.data
  // A deeper part of the path may be a name that the user typed.
  const name = result.error.issues[0]?.path.slice(0, 2).join('.') ?? ''
  throw new AcpError('BAD_CALL', TEXTS.badParameter({ name }))
}
