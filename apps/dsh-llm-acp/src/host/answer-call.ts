import * as z from 'zod/mini'
import { HOST_METHODS } from '../client/protocol.ts'
import type { Host } from './host.ts'
import type { Limitations } from './limitations.ts'
import type { ImageStore } from './store-images.ts'
import { texts } from './texts.ts'

export type Handle = Parameters<Host['serve']>[1]

const BROWSER_PARTS = { page: texts.partPage, dock: texts.partDock, cards: texts.partCards }
const MAX_CAUSE_LENGTH = 300

const ImageParams = z.object({ name: z.string() })
const ReportParams = z.object({ part: z.enum(['page', 'dock', 'cards']), cause: z.string() })
/** What the page's `rpc.call` sends. */
const Envelope = z.object({ rpcId: z.string(), payload: z.object({ method: z.string(), params: z.unknown() }) })

/** Answers the calls that are about the host, and passes the others on. */
export function withHostMethods(handle: Handle, limitations: Limitations, images: ImageStore): Handle {
  return async (method, params, signal) => {
    switch (method) {
      case HOST_METHODS.ping:
        return null
      case HOST_METHODS.image:
        return images.dataUrl(ImageParams.parse(params).name)
      case HOST_METHODS.report: {
        const { part, cause } = ReportParams.parse(params)
        limitations.partFailed(BROWSER_PARTS[part](), cause.slice(0, MAX_CAUSE_LENGTH))
        return null
      }
      default:
        return handle(method, params, signal)
    }
  }
}

/** Answers a call that came as an HTTP request. */
export async function answer(request: Request, handle: Handle): Promise<Response> {
  // A form on another site can send any body, but not this type.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? ''))
    return new Response('content type must be application/json', { status: 415 })
  const { data: call } = Envelope.safeParse(await request.json().catch(() => undefined))
  if (!call) return new Response('body is not a call', { status: 400 })
  try {
    const value = await handle(call.payload.method, call.payload.params, request.signal)
    return Response.json({ type: 'server-response', rpcId: call.rpcId, result: { ok: true, value } })
  } catch {
    return new Response('handler failure', { status: 500 })
  }
}
