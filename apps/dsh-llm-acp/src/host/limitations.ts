import { AcpError, messageOf, toText, type ErrorCode, type Failure, type Text } from '@dsh-llm-acp/base'
import { warn } from '../report-to-terminal.ts'
import { dshVersion } from './dsh-version.ts'
import type { DshContext, DshServices } from './dsh.ts'
import type { Limitation } from './host.ts'
import { texts } from './texts.ts'

type Need = { [Name in keyof DshServices]: [service: Name, method: keyof DshServices[Name]] }[keyof DshServices]

const REQUIRED: Need[] = [
  ['llm', 'registerAdapter'],
  ['agents', 'get'],
  ['tools', 'register'],
  ['subprocess', 'spawn'],
]

const OPTIONAL: [Need, ErrorCode, consequence: () => Text][] = [
  [['settings', 'mutate'], 'NO_SETTINGS', texts.withoutSettings],
  [['sandboxPolicy', 'resolve'], 'NO_SANDBOX_POLICY', texts.withoutSandboxPolicy],
  [['approval', 'request'], 'NO_APPROVALS', texts.withoutApprovals],
  [['userQuestions', 'ask'], 'NO_QUESTIONS', texts.withoutQuestions],
  [['attachments', 'readImage'], 'NO_IMAGES', texts.withoutAttachments],
  [['commands', 'register'], 'NO_COMMANDS', texts.withoutCommands],
]

export interface Limitations {
  /** On a host that cannot be served, only that. Services start in any order, so this looks afresh each time. */
  list(): Limitation[]
  /** Why no agent can run here, if that is so. */
  unsupported(): Failure | undefined
  /** Adds one and prints it. */
  report(code: ErrorCode, message: Text | string): void
  withdraw(code: ErrorCode): void
  /** Adds and prints the first failure of a part of the plugin. */
  partFailed(part: Text, cause: unknown): void
  /** Starts a part that the rest can do without. cordis would swallow its error, since dsh's logger prints nothing. */
  startPart(part: Text, start: () => void): void
}

export function unsupportedHost(cause: Text | string): AcpError {
  return new AcpError('HOST_UNSUPPORTED', texts.hostUnsupported({ dsh: dshVersion(), cause }))
}

export function watchLimitations(ctx: DshContext): Limitations {
  const reported = new Map<string, Limitation>()
  const lacks = ([service, method]: Need): boolean => typeof Object(ctx.get(service))[method] !== 'function'

  function unsupported(): Limitation | undefined {
    const missing = REQUIRED.filter(lacks).map((need) => need.join('.'))
    if (missing.length === 0) return undefined
    return limitation('HOST_UNSUPPORTED', unsupportedHost(texts.lacksMethods({ methods: missing.join(', ') })).text)
  }

  function missingServices(): Limitation[] {
    const missing = OPTIONAL.filter(([need]) => lacks(need))
    if (ctx.get('webServer') && !ctx.get('connection'))
      missing.push([['connection', 'rpc'], 'PART_FAILED', texts.withoutConnection])
    return missing.map(([[service], code, consequence]) =>
      limitation(code, texts.lacksService({ dsh: dshVersion(), service, consequence: consequence() })),
    )
  }

  function add(key: string, added: Limitation): void {
    if (reported.get(key)?.message !== added.message) warn(added.message)
    reported.set(key, added)
  }

  function partFailed(part: Text, cause: unknown): void {
    if (reported.has(part.code)) return
    add(part.code, limitation('PART_FAILED', texts.partFailed({ part, dsh: dshVersion(), cause: messageOf(cause) })))
  }

  let isLoaded = true
  ctx.effect(() => () => (isLoaded = false))
  // There may be no page to show them. A failed boot is dsh's to report.
  ctx
    .get('loader')
    ?.await()
    .then(() => {
      if (!isLoaded) return
      const fatal = unsupported()
      for (const { message } of fatal ? [fatal] : missingServices()) warn(message)
    })
    .catch(() => {})

  return {
    list() {
      const fatal = unsupported()
      return fatal ? [fatal] : [...reported.values(), ...missingServices()]
    },
    unsupported,
    report: (code, message) => add(code, limitation(code, toText(message))),
    withdraw: (code) => void reported.delete(code),
    partFailed,
    startPart(part, start) {
      try {
        start()
      } catch (error) {
        partFailed(part, error)
      }
    },
  }
}

function limitation(code: ErrorCode, text: Text): Limitation {
  return { code, message: text.en, text }
}
