import type { RequestPermissionRequest, RequestPermissionResponse } from '@agentclientprotocol/sdk'

export const PERMISSION_CANCELLED: RequestPermissionResponse = { outcome: { outcome: 'cancelled' } }

/** Prefers the agent's own way to refuse once, since `cancelled` ends its whole turn. */
export function refusePermission({ options }: RequestPermissionRequest): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === 'reject_once')
  return option ? { outcome: { outcome: 'selected', optionId: option.optionId } } : PERMISSION_CANCELLED
}
