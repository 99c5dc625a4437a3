import { translate, type Locale } from '@dsh-llm-acp/settings-ui'
import type { Page } from 'playwright-core'
import { group } from '../page/support/locators.ts'
import type { Chat, Web } from '../support/index.ts'
import type { Json } from '../support/transcript.ts'

/** The row of buttons above the composer. */
export const barOf = (page: Page, name: string, locale: Locale = 'en') =>
  group(page, translate(locale, 'conversation', { name }))

/** Calls the bar's actions for one conversation, as the page does. */
export function callFor(web: Web, chat: Chat, serverId: string) {
  return async (method: string, params: object = {}): Promise<Json> => {
    const call = (name: string, payload: object): Promise<Json> => web.call(name, payload, '/llm-acp')
    let { outcome, snapshot } = await call(method, { sessionId: chat.id, serverId, model: 'default', ...params })
    while ('job' in outcome) {
      const { run, version, runningJobs } = snapshot
      if (runningJobs.includes(outcome.job)) ({ snapshot } = await call('watch', { seen: { run, version } }))
      else ({ outcome, snapshot } = await call('collect', { job: outcome.job }))
    }
    if ('error' in outcome) throw new Error(outcome.error.message)
    return outcome.value
  }
}
