import { reveal } from '@dsh-llm-acp/base'
import type { AgentCall } from '../calls/agent-call.ts'
import { workdirOf } from '../calls/read-arguments.ts'
import type { Mask } from '../clip.ts'
import { LIMITS } from '../limits.ts'
import type { PermissionSubject } from '../translator-types.ts'
import { summarizeCall } from './summarize-call.ts'

type Request = Pick<PermissionSubject, 'callId' | 'card' | 'bridged' | 'decide'>

export function subjectOf(call: AgentCall, mask: Mask, request: Request): PermissionSubject {
  const { kind, input, diffs, commands, isWhole, facts } = call
  const paths = [...call.paths]
  const summaryText = summarizeCall(call, mask)
  return {
    ...request,
    kind,
    summary: summaryText.en,
    summaryText,
    isWhole,
    ...(kind === 'execute' && commands.length > 0 && { command: commands.join('\n'), folder: workdirOf(input) }),
    paths,
    diffs,
    input,
    ...(facts.plan && { plan: reveal(mask(facts.plan)) }),
    editedPaths: kind === 'edit' && isWhole ? paths : [],
    reread: () => subjectOf(call, mask, request),
    against(files) {
      call.originals = new Map([...files].map(([path, old]) => [path, keptOf(old)]))
      return subjectOf(call, mask, request)
    },
  }
}

function keptOf(old: string | number): string | number {
  return typeof old === 'string' && old.length > LIMITS.kept ? new TextEncoder().encode(old).length : old
}
