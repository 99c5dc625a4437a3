import type { AgentSession, Choice, Selector, SessionConfig } from '@dsh-llm-acp/connection'
import * as z from 'zod/mini'
import type { ServerSettings } from '../settings/settings.ts'
import { digest } from '../storage/digest.ts'
import type { Store } from '../storage/store.ts'
import { choice, knownOption, learnOptions } from './known-options.ts'

const tokens = z.int().check(z.positive())
const entrySchema = z.object({
  version: z.literal(1),
  launch: z.string(),
  models: z.array(choice),
  /** The model that a new agent session begins with. */
  firstModel: z.optional(z.string()),
  /** Efforts differ by model. An agent that offers no model has them under ''. */
  efforts: z.array(z.object({ model: z.string(), choices: z.array(choice) })),
  modes: z.array(choice),
  commands: z.array(z.object({ name: z.string(), description: z.string(), hint: z.optional(z.string()) })),
  /** Its other options, such as a fast mode. */
  options: z.optional(z.array(knownOption)),
  /** The context window of `firstModel`, or of an agent that offers no model. */
  contextWindow: z.optional(tokens),
  /** The context windows of the other models, as far as they have been used. */
  windows: z.optional(z.array(z.object({ model: z.string(), tokens }))),
})

/** What an agent is known to offer. */
export type Offerings = Omit<z.infer<typeof entrySchema>, 'version' | 'launch'>

const MAX_DESCRIPTION = 200

/** One server's offerings, learnt from its agent sessions and cached so that nobody waits for a process. */
export class Catalogue {
  offerings: Offerings | undefined
  readonly loaded: Promise<void>
  readonly #save: (offerings: Offerings) => void

  constructor(server: ServerSettings, store: Store, onChange: () => void) {
    const key = JSON.stringify(['catalogue', server.id])
    const launch = digest([server.command, server.args])
    let writing = Promise.resolve()
    this.#save = (offerings) => {
      // The cache is disposable, so a failed write is no fault.
      writing = writing.then(() => store.write(key, { version: 1, launch, ...offerings })).catch(() => {})
      onChange()
    }
    this.loaded = store.read(key).then(
      (stored) => {
        const entry = entrySchema.safeParse(stored).data
        if (entry?.launch !== launch) return
        const { version: _version, launch: _launch, ...offerings } = entry
        this.offerings ??= offerings
      },
      () => {},
    )
  }

  /** What a session may be taken to offer if a restore does not say. */
  get config(): SessionConfig | undefined {
    const { offerings } = this
    const selector = (choices: readonly Choice[] = []): Selector => ({ choices, current: undefined })
    const efforts = offerings?.efforts.find(({ model }) => model === (offerings.firstModel ?? ''))?.choices
    return (
      offerings && { model: selector(offerings.models), mode: selector(offerings.modes), effort: selector(efforts) }
    )
  }

  /** `isNew` says that nothing has been selected on the session yet. */
  learn(session: AgentSession, isNew = false): void {
    const known = this.offerings
    const { model, mode, effort } = session.config
    const current = model.current ?? ''
    const efforts = new Map(known?.efforts.map((entry) => [entry.model, entry.choices]))
    efforts.set(current, [...effort.choices])
    const commands = session.commands.map(({ name, description, input }) => ({
      name,
      description: description.slice(0, MAX_DESCRIPTION),
      hint: input?.hint,
    }))
    const offerings: Offerings = {
      models: [...model.choices],
      firstModel: isNew ? model.current : known?.firstModel,
      efforts: [...efforts].map(([id, choices]) => ({ model: id, choices })),
      modes: [...mode.choices],
      options: learnOptions(known?.options, session, isNew),
      // Commands arrive some time after a session opens.
      commands: commands.length > 0 ? commands : (known?.commands ?? []),
    }
    // The agent's own default may have changed, and each window stays with its model.
    this.#update(withWindows(offerings, windowsOf(known, offerings.firstModel)))
  }

  /** Records the window of the model that a session is on. By default it is the one that the session has just reported. */
  learnWindow(session: AgentSession, contextWindow = session.contextWindow): void {
    const known = this.offerings
    const model = session.config.model.current ?? known?.firstModel ?? ''
    if (!known || contextWindow === undefined || windowOf(known, model) === contextWindow) return
    this.#update(withWindows(known, windowsOf(known).set(model, contextWindow)))
  }

  #update(offerings: Offerings): void {
    if (JSON.stringify(offerings) === JSON.stringify(this.offerings)) return
    this.offerings = offerings
    this.#save(offerings)
  }
}

/** A model's context window. By default the model is the one that a new session begins with. */
export function windowOf(offerings: Offerings | undefined, model = offerings?.firstModel ?? ''): number | undefined {
  return windowsOf(offerings).get(model)
}

function windowsOf(offerings: Offerings | undefined, firstModel = ''): Map<string, number> {
  const windows = new Map(offerings?.windows?.map((entry) => [entry.model, entry.tokens]))
  if (offerings?.contextWindow) windows.set(offerings.firstModel ?? firstModel, offerings.contextWindow)
  return windows
}

function withWindows(offerings: Offerings, windows: ReadonlyMap<string, number>): Offerings {
  const first = offerings.firstModel ?? ''
  const others = [...windows].flatMap(([model, size]) => (model === first ? [] : [{ model, tokens: size }]))
  return { ...offerings, contextWindow: windows.get(first), windows: others.length > 0 ? others : undefined }
}
