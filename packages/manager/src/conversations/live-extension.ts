import * as z from 'zod/mini'
import { action, type Action, type Extension } from '../channel/action.ts'
import type { LiveWork } from '../live/live-work.ts'

const sessionId = z.string().check(z.maxLength(200))

export interface LiveExtension extends Extension {
  actions: {
    watchWork: Action<{ sessionId: string }, void>
    stopWork: Action<{ sessionId: string; taskId?: string }, void>
    dismissNotice: Action<{ sessionId: string; noticeId: number }, void>
  }
  state: LiveWork['views']
}

/** Lets the page follow what agents are doing. */
export function liveExtension(live: LiveWork, announce: () => void): LiveExtension {
  live.onChange = announce
  return {
    actions: {
      watchWork: action({ sessionId }, (params) => live.watch(params.sessionId)),
      stopWork: action({ sessionId, taskId: z.optional(z.string()) }, (params) =>
        live.stop(params.sessionId, params.taskId),
      ),
      dismissNotice: action({ sessionId, noticeId: z.int() }, (params) =>
        live.dismiss(params.sessionId, params.noticeId),
      ),
    },
    state: () => live.views(),
  }
}
