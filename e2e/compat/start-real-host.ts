import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { createDsh, DEEPSEEK } from '../support/index.ts'
import type { Json } from '../support/transcript.ts'
import type { ContractHost } from './contract-host.ts'

/** The installed dsh, which keeps settings in settings.yaml. */
export async function startRealHost(): Promise<ContractHost> {
  const dsh = await createDsh({ shared: true, nativeCards: true })
  dsh.configure({ servers: {} })
  const web = await dsh.startWeb()
  const settings = (): Json => parse(readFileSync(join(dsh.home, 'settings.yaml'), 'utf8'))
  return {
    workspace: dsh.workspace,
    configure: (section) => dsh.writeSettings(stringify({ ...settings(), 'llm-acp': section })),
    stored: () => settings()['llm-acp'],
    describeSettings: () => web.call('settings.describe'),
    routes: async () => Object.fromEntries((await web.models()).groups.map(({ id, name }: Json) => [id, name])),
    defaultRoute: async () => settings()['agent-default-model']?.provider ?? DEEPSEEK.provider,
    createChat: (options) => web.createChat(options),
    callChannel: (method, params) => web.call(method, params, '/llm-acp'),
    dispose: () => dsh.dispose(),
  }
}
