// The contract between the two halves. The browser bundles this file, so it imports only types.
import type { ManagerLink } from '@dsh-llm-acp/manager/client'
import type { PageExtensions } from '../page/create-page.ts'

export const CHANNEL = '/llm-acp'

export type HostLink = ManagerLink<PageExtensions>
