import { followLogs, watchConversations } from './conversation.ts'
import type { DshConfig, DshContext } from './dsh.ts'
import type { Host } from './host.ts'
import { landlockLauncher } from './landlock-launcher.ts'
import { watchLimitations } from './limitations.ts'
import { registerAdapter } from './register-adapter.ts'
import { serveChannel } from './serve-channel.ts'
import { setCommands } from './set-commands.ts'
import { hostCredentials, hostLocale } from './settings-services.ts'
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
    registerAdapter: (adapter) => registerAdapter(ctx, adapter, limitations, conversations),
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
