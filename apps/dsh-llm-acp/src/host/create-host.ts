import { basename } from 'node:path'
import type { Locale } from '@dsh-llm-acp/base'
import { followLogs, watchConversations } from './conversation.ts'
import { hostCredentials } from './credentials.ts'
import type { DshContext, DshConfig } from './dsh.ts'
import type { Host } from './host.ts'
import { watchLimitations } from './limitations.ts'
import { registerAdapter } from './register-adapter.ts'
import { serveChannel } from './serve-channel.ts'
import { setCommands } from './set-commands.ts'
import { hostSettings } from './settings.ts'
import { hostSpawn } from './spawn.ts'
import { storeImages } from './store-images.ts'
import { texts } from './texts.ts'
import { recordToolOrigins } from './tool-origins.ts'

export function createHost(ctx: DshContext, config: DshConfig): Host {
  const limitations = watchLimitations(ctx)
  const language = hostLocale(ctx)
  const conversations = watchConversations(ctx, language.locale)
  const dataPath: Host['dataPath'] = (...segments) => ctx.get('dshHomePath')!('llm-acp', ...segments)
  const images = storeImages(ctx, () => dataPath('images'), limitations)
  ctx.inject(['tools'], (scope) =>
    limitations.startPart(texts.partToolOrigins(), () => {
      const unseen = recordToolOrigins(scope)
      if (unseen.length > 0) limitations.report('TOOLS_UNSEEN', texts.toolsUnseen({ plugins: unseen.join(', ') }))
    }),
  )
  return {
    settings: hostSettings(ctx, config, limitations),
    credentials: hostCredentials(ctx),
    ...language,
    limitations: limitations.list,
    dataPath,
    spawn: hostSpawn(ctx),
    landlockLauncher: () => landlockLauncher(ctx),
    registerAdapter: (adapter) => registerAdapter(ctx, adapter, limitations, conversations, language.locale),
    async conversation(sessionId) {
      const agent = ctx.get('agents')?.get(sessionId)
      if (agent) await followLogs(ctx, agent)
      return agent && conversations.of(agent)
    },
    onTurnChange: (listener) =>
      ctx.on(
        'session/event',
        ({ id }, { type }) => void ((type === 'turn/start' || type === 'turn/end') && listener(id)),
      ),
    serve: serveChannel(ctx, limitations, images),
    setCommands: setCommands(ctx),
    storeImage: images.save,
    onDispose: (dispose) => void ctx.effect(() => dispose),
  }
}

/** dsh ships a Landlock launcher, and shows where only in the commands that it confines with it. */
async function landlockLauncher(ctx: DshContext): Promise<string | undefined> {
  try {
    const confined = await ctx.get('sandbox')?.confine(['true'], { mode: 'read-only', workspaceRoot: '/' })
    const program = confined?.argv[0]
    return program && basename(program) === 'landlock-run' ? program : undefined
  } catch {
    // dsh has found no sandbox either.
    return undefined
  }
}

function hostLocale(ctx: DshContext): Pick<Host, 'locale' | 'notePageLocale'> {
  let ofPage: Locale = 'en'
  return {
    locale() {
      const { preference } = Object(ctx.get('settings')?.get?.('locale'))
      return preference === 'zh' || preference === 'en' ? preference : ofPage
    },
    notePageLocale: (locale) => void (ofPage = locale),
  }
}
