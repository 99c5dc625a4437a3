import { createBackend, ManagerLink } from '@dsh-llm-acp/manager/client'
import { defineElements, type SettingsPage } from '@dsh-llm-acp/settings-ui'

const link = new ManagerLink(async (method, params, signal) => {
  const response = await fetch('call', { method: 'POST', body: JSON.stringify({ method, params }), signal })
  if (!response.ok) throw new Error(`HTTP ${response.status}`)
  return response.json()
})

defineElements()
const page = document.querySelector<SettingsPage>('acp-settings-page')!
page.backend = createBackend(link)
page.locale = navigator.language.startsWith('zh') ? 'zh' : 'en'
