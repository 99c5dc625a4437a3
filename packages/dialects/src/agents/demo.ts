import type { KnownAgent } from '../dialect.ts'

/** The testkit's demo agent. It changes nothing, so the demo runs on a system that has no sandbox. */
export const demo: KnownAgent = {
  agentName: /^demo-agent$/,
  programs: ['demo-agent'],
  dialect: {
    id: 'demo',
    tested: true,
    permissions: { modes: { 'read-only': [], 'workspace-write': [], 'danger-full-access': [] }, heldByApprovals: true },
  },
}
