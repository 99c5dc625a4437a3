import { defineElements, type SettingsPage } from '@dsh-llm-acp/settings-ui'
import { createBackend } from './create-backend.ts'

const output = document.querySelector('#settings')!
const page = document.querySelector<SettingsPage>('acp-settings-page')!

defineElements()
page.backend = createBackend((settings) => (output.textContent = JSON.stringify(settings, null, 2)))
