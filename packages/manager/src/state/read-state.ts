import { joinTexts, type Failure } from '@dsh-llm-acp/base'
import type { Server } from '@dsh-llm-acp/provider'
import type { Choice, PageState, ServerStatus, ServerView, SignInMethod } from '@dsh-llm-acp/settings-ui'
import type { Parts } from '../parts.ts'
import { maskFailure, maskWords, redactorOf } from '../secrets/redactor-of.ts'
import type { StoredServer } from '../servers/stored-server.ts'

const PRESETS = ['read-only', 'workspace-write', 'danger-full-access']

/** All that the page shows. No env or header value is in it. */
export async function readState(parts: Parts): Promise<PageState> {
  const { options, provider, library } = parts
  const { problemTexts } = provider.settings
  const settingsNotices =
    problemTexts.length > 0 ? [{ kind: 'settings', message: joinTexts(...problemTexts) } as const] : []
  return {
    installs: library.installs,
    failedInstalls: library.failedInstalls,
    notices: [...(options.notices?.() ?? []), ...settingsNotices],
    presets: PRESETS,
    servers: await Promise.all(provider.servers().map((server) => toView(parts, server))),
  }
}

async function toView({ store, library, downloads }: Parts, server: Server): Promise<ServerView> {
  const { id, settings } = server
  // Read together, before any wait, so that the revision is that of the settings shown.
  const stored = store.stored(id)
  const written = { revision: store.revision(stored), source: store.source(id), ownsDownload: downloads.goWith(id) }
  const [offerings, match] = await Promise.all([server.offerings(), library.match(stored.words)])
  return {
    id,
    ...written,
    config: { ...stored.config, name: settings.name },
    status: toStatus(server, stored),
    models: toChoices(offerings?.models),
    modes: toChoices(offerings?.modes),
    options: offerings?.options?.map(({ id, name, type, choices }) => ({
      id,
      name,
      choices: type === 'select' ? toChoices(choices) : undefined,
    })),
    agentId: match?.offer.entry.id,
    icon: match?.offer.iconDataUrl,
    update: match?.update,
    updateUnverified: match?.offer.plan.kind === 'binary' && !match.offer.plan.target.sha256,
  }
}

function toStatus(server: Server, stored: StoredServer): ServerStatus {
  const { settings, status } = server
  if ('problem' in settings) return { state: 'failed', problem: settings.text, needsFileEdit: !stored.canBeMended }
  // An agent that its command does not name is recognised only at the handshake.
  const isKnown = status.heldBy === 'approvals' || status.agent !== undefined || status.state === 'ready'
  const redactor = redactorOf(server)
  const { error, signIn } = status
  const maskMethod = ({ description, command, ...names }: SignInMethod): SignInMethod => ({
    ...names,
    description: maskWords(description, redactor),
    command: maskWords(command, redactor),
  })
  return {
    ...status,
    error: error && maskFailure(error as Failure, redactor),
    signInHint: status.signInHintText ?? status.signInHint,
    signIn: signIn && { ...signIn, methods: signIn.methods.map(maskMethod) },
    heldBy: isKnown ? status.heldBy : undefined,
  }
}

function toChoices(choices: readonly Choice[] = []): Choice[] {
  return choices.map(({ id, name }) => ({ id, name }))
}
