import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { script, scriptedAgentCommand } from '@dsh-llm-acp/testkit'
import { expect, test } from 'vitest'
import { createDsh, openPage, screenshot } from '../support/index.ts'
import { button, group, hasState, openSettings, tab, textbox } from './support/locators.ts'
import { commandLine } from './support/registry-server.ts'

const KEY = 'sk-typed-into-the-page'

/** The visible lines with three English words in a row. Code is left out, and the agent here speaks Chinese. */
function englishIn(root) {
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return [node.data]
    if (
      node.matches?.('style, .code, .clip') ||
      (node.checkVisibility && !node.checkVisibility() && getComputedStyle(node).display !== 'contents')
    )
      return []
    return [...(node.shadowRoot ?? node).childNodes].flatMap(textOf)
  }
  return textOf(root).filter((text) => /[a-z]+,? [a-z]+,? [a-z]+/i.test(text))
}

test('from an empty home, a user adds an agent wrongly, mends it, signs in and chats, all in Chinese', async () => {
  const dsh = await createDsh()
  const authMethods = [
    { id: 'personal', name: '个人账号' },
    { id: 'team', name: '团队账号' },
  ]
  const agent = scriptedAgentCommand({ authMethods, authRequiredAt: 'session/new' })
  const web = await dsh.startWeb()
  const chat = await web.createChat()
  const page = await openPage(web, { locale: 'zh-CN' })
  const settings = await openSettings(page, 'zh')
  async function see(name, subject, scope = settings) {
    await subject.waitFor()
    await screenshot(page, `page-chinese-${name}`)
    expect(await scope.evaluate(englishIn), name).toEqual([])
  }

  await button(settings, '添加自定义智能体').click()
  await textbox(settings, '名称').fill('小助手')
  await textbox(settings, '命令').fill('my-agent "--acp')
  await button(settings, '添加').click()
  await see('quote', settings.getByText('没有闭合'))
  await textbox(settings, '命令').fill('/nowhere/gemini --acp')
  await button(settings, '添加').click()
  const card = group(settings, '小助手')
  await button(settings, '添加自定义智能体').waitFor()
  await card.getByText('GEMINI_API_KEY').waitFor()
  await see('missing', card.getByRole('alert').getByText('/nowhere/gemini'))

  async function saveCommand(line) {
    await textbox(card, '命令').fill(line)
    await button(card, '保存').click()
    await card.getByRole('status').getByText('已保存', { exact: true }).waitFor()
  }
  await saveCommand(`node -e "console.error('许可证' + '已过期'); process.exit(7)"`)
  await see('crash', card.getByRole('alert').getByText('许可证已过期'))
  await saveCommand(`MY_API_KEY=\${NOT_THERE} ${commandLine(agent)}`)
  await see('reference', card.getByRole('alert').getByText('${NOT_THERE}'))
  await card.getByLabel('MY_API_KEY 的值').fill(` ${KEY} `)
  await button(card, '保存').click()
  await hasState(card, '需要登录')
  await tab(card, '测试').click()
  await button(card, '运行测试').click()
  await see('test', card.getByRole('listitem').getByText('失败', { exact: true }))
  await page.keyboard.press('Escape')

  await chat.selectModel({ provider: 'acp-小助手', model: 'default' })
  await page.reload()
  const prompt = page.getByRole('region', { name: '登录 小助手' })
  await see('prompt', button(prompt, '登录：团队账号'), prompt)
  const refused = await chat.run('你好')
  expect(refused.end.error.message).toMatch(/^(?!.*[a-z]+ [a-z]+ [a-z]+).*登录/is)
  await button(prompt, '登录：团队账号').click()
  await prompt.waitFor({ state: 'hidden' })
  await chat.run(script({ say: '你好，我在。' }))
  const answer = page.getByText('你好，我在。', { exact: true })
  await see('chat', answer, page.locator('body'))

  await chat.run(script({ stderr: '内存不足\n' }, { crash: 1 }))
  await openSettings(page, 'zh')
  await card.getByText('智能体的错误输出').click()
  await see('stderr', card.getByText('内存不足', { exact: true }))

  // The key is not in the settings, and the agent gets it from dsh's credentials after a restart.
  expect(readFileSync(join(dsh.home, 'settings.yaml'), 'utf8')).not.toContain(KEY)
  await web.restart()
  const next = await web.createChat({ server: '小助手' })
  expect((await next.run(script({ echoEnv: 'MY_API_KEY' }))).text).toBe('MY_API_KEY=[redacted]')
})
