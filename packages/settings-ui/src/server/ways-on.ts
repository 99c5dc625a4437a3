import type { Translate } from '../messages/translate.ts'
import type { ServerEdit, ServerView } from '../views.ts'

export interface WayOn {
  title: string
  label: string
  edit: ServerEdit
}

/** The change of settings that gets past the sandbox's refusal, if that is the server's error. */
export function wayPastSandbox(t: Translate, { config, status }: ServerView): WayOn | undefined {
  const { code, path } = status.error ?? {}
  const { writablePaths = [] } = config
  if (code === 'SANDBOX_BLOCKED' && path !== undefined && !writablePaths.includes(path)) {
    const edit = { writablePaths: [...writablePaths, path] }
    return { title: t('sandbox.blocked'), label: t('sandbox.allow', { path }), edit }
  }
  if (code === 'PRESET_UNENFORCEABLE' && config.sandbox !== 'off') {
    return { title: t('sandbox.missing'), label: t('sandbox.without'), edit: { sandbox: 'off', approvals: 'ask' } }
  }
  return undefined
}
