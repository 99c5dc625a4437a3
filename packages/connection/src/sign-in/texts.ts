import { defineTexts } from '@dsh-llm-acp/base'

export const texts = defineTexts({
  twoLines: { en: '{first}\n{second}', zh: '{first}\n{second}' },
  needsSignIn: { en: '{name} needs you to sign in. It said: {reason}', zh: '{name} 需要你登录。它返回：{reason}' },
  signInDidNotHelp: { en: 'A sign-in did not help: {reason}', zh: '登录未能解决问题：{reason}' },
  methodNotOffered: { en: '{name} does not offer "{method}".', zh: '{name} 不提供 "{method}"。' },
  signsInByTerminal: { en: '{name} signs in through a terminal.', zh: '{name} 需要在终端中登录。' },
  signInTimeout: {
    en: '{name} did not finish signing in with "{method}" within {limit}. Try again, or raise "{key}".',
    zh: '{name} 未在 {limit} 内完成 "{method}" 登录。请重试，或调大 "{key}"。',
  },
  signInFailed: {
    en: '{name} could not sign in with "{method}": {reason}',
    zh: '{name} 无法通过 "{method}" 登录：{reason}',
  },
  signInCancelled: {
    en: '{name} stopped signing in with "{method}". Try again.',
    zh: '{name} 已停止 "{method}" 登录。请重试。',
  },
  cannotSignOut: {
    en: '{name} offers no way to sign out. Sign out with its own program.',
    zh: '{name} 不支持在此退出登录。请用它自己的程序退出。',
  },
  needsConsent: {
    en: 'Signing in with "{method}" replaces its stored login. To allow that, set "authMethod" to "{method}".',
    zh: '通过 "{method}" 登录会替换它已保存的登录信息。如果允许，请将 "authMethod" 设为 "{method}"。',
  },
  chosenMethodMissing: { en: 'It does not offer "{method}".', zh: '它不提供 "{method}"。' },
  chooseMethod: { en: 'Set "authMethod" to one of: {methods}.', zh: '请将 "authMethod" 设为以下之一：{methods}。' },
  useOwnProgram: {
    en: 'Sign in with its own program, or put its API key in "env".',
    zh: '请用它自己的程序登录，或把它的 API 密钥填入 "env"。',
  },
  runInTerminal: { en: 'To sign in, run this in a terminal: {command}', zh: '请在终端中运行以下命令登录：{command}' },
  checkKey: {
    en: 'Check its API key in "env", or sign in with: {methods}.',
    zh: '请检查 "env" 中的 API 密钥，或通过以下方式登录：{methods}。',
  },
  signInWith: { en: 'Sign in with: {methods}.', zh: '请通过以下方式登录：{methods}。' },
  finishInBrowser: {
    en: 'Sign in again. If a page opens in the browser, allow the request there.',
    zh: '请重新登录。如果浏览器打开了授权页面，请在该页面中允许。',
  },
})
