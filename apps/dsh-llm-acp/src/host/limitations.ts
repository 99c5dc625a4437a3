import { warn } from '../report-to-terminal.ts'
import type { DshContext, DshServices } from './dsh.ts'
import type { Limitation } from './host.ts'

type Need = { [Name in keyof DshServices]: [service: Name, method: keyof DshServices[Name]] }[keyof DshServices]

const REQUIRED: Need[] = [
  ['llm', 'registerAdapter'],
  ['agents', 'get'],
  ['tools', 'register'],
  ['subprocess', 'spawn'],
]

const OPTIONAL: [Need, code: string, consequence: string][] = [
  [['settings', 'mutate'], 'NO_SETTINGS', 'servers cannot be edited here. List them in the loader row "llm-acp"'],
  [['sandboxPolicy', 'resolve'], 'NO_SANDBOX_POLICY', 'agents treat every conversation as read-only'],
  [['approval', 'request'], 'NO_APPROVALS', 'whatever an agent asks permission for is refused'],
  [['userQuestions', 'ask'], 'NO_QUESTIONS', "agents' questions are declined"],
  [['attachments', 'readImage'], 'NO_IMAGES', 'images cannot be sent'],
  [['commands', 'register'], 'NO_COMMANDS', "agents' slash commands are not in the menu"],
]

export interface Limitations {
  /** On a host that cannot be served, only that. Services start in any order, so this looks afresh each time. */
  list(): Limitation[]
  /** Why no agent can run here, if that is so. */
  unsupported(): Limitation | undefined
  /** Adds one and prints it. */
  report(code: string, message: string): void
  withdraw(code: string): void
}

export function unsupportedHost(cause: string): Limitation {
  return {
    code: 'HOST_UNSUPPORTED',
    message: `ACP agents cannot run in this dsh: ${cause}. Update dsh-llm-acp, or see its docs/compatibility.md.`,
  }
}

export function watchLimitations(ctx: DshContext): Limitations {
  const reported = new Map<string, string>()
  const lacks = ([service, method]: Need): boolean => typeof Object(ctx.get(service))[method] !== 'function'
  const unsupported = (): Limitation | undefined => {
    const missing = REQUIRED.filter(lacks).map((need) => need.join('.'))
    return missing.length > 0 ? unsupportedHost(`it has no ${missing.join(' or ')}`) : undefined
  }

  let isLoaded = true
  ctx.effect(() => () => (isLoaded = false))
  // There may be no page to show it. A failed boot is dsh's to report.
  ctx
    .get('loader')
    ?.await()
    .then(() => {
      const limitation = isLoaded && unsupported()
      if (limitation) warn(limitation.message)
    })
    .catch(() => {})

  return {
    list() {
      const limitation = unsupported()
      if (limitation) return [limitation]
      return [
        ...[...reported].map(([code, message]) => ({ code, message })),
        ...OPTIONAL.filter(([need]) => lacks(need)).map(([[service], code, consequence]) => ({
          code,
          message: `This dsh has no ${service} service, so ${consequence}.`,
        })),
      ]
    },
    unsupported,
    report(code, message) {
      if (reported.get(code) !== message) warn(message)
      reported.set(code, message)
    },
    withdraw: (code) => void reported.delete(code),
  }
}
