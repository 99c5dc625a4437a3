import type { Backend } from '../backend.ts'
import type { Edits } from '../editor/draft.ts'

/** What the user has typed and not saved. */
interface Drafts {
  /** By server id. */
  edits: Map<string, Edits>
  custom?: CommandDraft
}

export interface CommandDraft {
  name: string
  commandLine: string
}

const known = new WeakMap<Backend, Drafts>()

/** Drafts outlive the elements, which a host removes when its dialog closes. They may hold keys, so they stay in memory. */
export function draftsOf(backend: Backend): Drafts {
  const drafts = known.get(backend) ?? { edits: new Map() }
  known.set(backend, drafts)
  return drafts
}
