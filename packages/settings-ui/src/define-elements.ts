import { ConversationBar } from './conversation/conversation-bar.ts'
import { SessionList } from './conversation/session-list.ts'
import { ServerEditor } from './editor/server-editor.ts'
import { AgentIcon } from './internal/agent-icon.ts'
import { CopyButton } from './internal/copy-button.ts'
import { CommandForm } from './page/command-form.ts'
import { SettingsPage } from './page/settings-page.ts'
import { AgentCard } from './registry/agent-card.ts'
import { RegistryList } from './registry/registry-list.ts'
import { ServerCard } from './server/server-card.ts'
import { TestPanel } from './server/test-panel.ts'
import { TrafficPanel } from './server/traffic-panel.ts'
import { SignInMethods } from './sign-in/sign-in-methods.ts'
import { SignInPrompt } from './sign-in/sign-in-prompt.ts'

const ELEMENTS: Record<string, CustomElementConstructor> = {
  'acp-agent-card': AgentCard,
  'acp-agent-icon': AgentIcon,
  'acp-command-form': CommandForm,
  'acp-conversation-bar': ConversationBar,
  'acp-copy-button': CopyButton,
  'acp-registry-list': RegistryList,
  'acp-server-card': ServerCard,
  'acp-server-editor': ServerEditor,
  'acp-session-list': SessionList,
  'acp-settings-page': SettingsPage,
  'acp-sign-in-methods': SignInMethods,
  'acp-sign-in-prompt': SignInPrompt,
  'acp-test-panel': TestPanel,
  'acp-traffic-panel': TrafficPanel,
}

/**
 * Registers the elements; a second call does nothing. A tag can be defined only once in a page, so a host that
 * reloads this code in place passes a new `suffix` on each load, and creates the elements with `new`.
 */
export function defineElements({ suffix }: { suffix?: string } = {}): void {
  for (const [tag, element] of Object.entries(ELEMENTS)) {
    if (!customElements.getName(element)) customElements.define(suffix ? `${tag}-${suffix}` : tag, element)
  }
}
