import { translate } from '@dsh-llm-acp/settings-ui'

const named = (role) => (scope, name) => scope.getByRole(role, { name, exact: true })
export const button = named('button')
export const group = named('group')
export const tab = named('tab')
export const textbox = named('textbox')

/** Opens our section of dsh's settings and returns it. */
export async function openSettings(page, locale = 'en') {
  const title = translate(locale, 'title')
  await button(page, /^(Settings|设置)$/).click()
  await button(page, title).click()
  return named('region')(page, title)
}

/** The heading of a server's card, which holds its state and opens it. */
export const header = (card) => card.getByRole('heading').getByRole('button')

export const hasState = (card, state) => header(card).getByText(state, { exact: true }).waitFor()

export async function addVariable(card, name, value) {
  const variables = group(card, 'Environment variables')
  await button(variables, 'Add variable').click()
  await textbox(variables, 'Variable name').last().fill(name)
  await variables.getByLabel(`Value of ${name}`).fill(value)
}

export async function save(card) {
  await button(card, 'Save').click()
  await card.getByRole('status').getByText('Saved', { exact: true }).waitFor()
}
