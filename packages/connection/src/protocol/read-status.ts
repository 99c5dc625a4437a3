import { compact, type QuotaMeter } from '@dsh-llm-acp/base'
import * as z from 'zod/mini'
import type { SessionList } from '../session-types.ts'
import { listOf, maybe, WireTime } from './lenient.ts'

const text = maybe(z.string())
const amount = maybe(z.number())

const WireSignedIn = z.object({ state: z.enum(['authenticated', 'not_required', 'unauthenticated']) })
const WireMeter = z.object({
  meterId: z.string(),
  label: text,
  window: text,
  usedPercent: amount,
  used: amount,
  limit: amount,
  remaining: amount,
  unit: text,
  resetsAt: maybe(WireTime),
  status: maybe(z.enum(['ok', 'warning', 'exceeded'])),
})
const WireQuota = z.object({ pools: listOf(z.object({ poolId: z.string(), label: text, meters: listOf(WireMeter) })) })
const WireSessionList = z.object({
  sessions: listOf(z.object({ sessionId: z.string(), cwd: z.string(), title: text, updatedAt: maybe(WireTime) })),
  nextCursor: text,
})

/** `undefined` if the agent does not know. */
export function readSignedIn(source: unknown): boolean | undefined {
  const state = WireSignedIn.safeParse(source).data?.state
  return state && state !== 'unauthenticated'
}

export function readQuota(source: unknown): QuotaMeter[] {
  return (WireQuota.safeParse(source).data?.pools ?? []).flatMap(({ poolId, label: pool, meters }) =>
    meters.map(({ meterId, status, ...meter }) =>
      compact({ id: `${poolId}/${meterId}`, pool, ...meter, state: status }),
    ),
  )
}

export function readSessionList(source: unknown): SessionList {
  const { sessions = [], nextCursor } = WireSessionList.safeParse(source).data ?? {}
  return compact({
    sessions: sessions.map(({ sessionId, ...session }) => compact({ id: sessionId, ...session })),
    nextCursor: nextCursor || undefined,
  })
}
