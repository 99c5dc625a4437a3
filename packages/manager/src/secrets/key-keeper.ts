import { AcpError, messageOf } from '@dsh-llm-acp/base'
import { locateKeys } from '@dsh-llm-acp/connection'
import { referencesIn } from '@dsh-llm-acp/provider'
import type { Ledger } from '../ledger.ts'
import type { CredentialStore, SettingsStorage } from '../options.ts'
import type { TypedValue } from '../servers/edit-pairs.ts'
import { TEXTS } from '../texts.ts'

const PREFIX = 'ACP_'
/** A long run of letters and digits is a key, whatever its variable is called. */
const TOKEN = /^(?:\w+ )?(?=.*?(?=[a-z]*\d)[a-z\d]{16})[\w.+=-]+$/i

/** A typed key, and the credential that takes it. */
export interface Placement extends TypedValue {
  credential: string
  /** The settings refer to that credential already. */
  isReplacement: boolean
}

/** Keeps typed keys among the host's credentials, so that the settings hold only references. */
export class KeyKeeper {
  readonly #credentials: CredentialStore
  readonly #storage: SettingsStorage
  readonly #ledger: Ledger

  constructor(credentials: CredentialStore, storage: SettingsStorage, ledger: Ledger) {
    this.#credentials = credentials
    this.#storage = storage
    this.#ledger = ledger
  }

  /** Chooses a credential for each value that is a key. The others, and those that the host cannot take, stay as typed. */
  async place(serverId: string, values: readonly TypedValue[]): Promise<Placement[]> {
    const placements: Placement[] = []
    for (const typed of values.filter(({ value }) => value !== '' && referencesIn(value).length === 0)) {
      const previous = soleReference(typed.previous)
      const isMissing = previous !== undefined && !(await this.#credentials.resolve(previous))
      const current = previous && (await this.#isReplaceable(previous, isMissing)) ? previous : undefined
      if (!current && !isMissing && !isKey(typed)) continue
      const credential = current ?? (await this.#freeName(serverId, typed, placements))
      if (await this.#credentials.canStore(credential)) {
        placements.push({ ...typed, credential, isReplacement: current !== undefined })
      }
    }
    return placements
  }

  async store(placements: readonly Placement[]): Promise<void> {
    for (const { credential, value } of placements) {
      await this.#credentials.store(credential, value).catch((error: unknown) => {
        const cause = messageOf(error).replaceAll(value, '…')
        throw new AcpError('STORE_FAILED', TEXTS.keyNotStored({ cause }))
      })
      this.#ledger.update(({ credentials }) => void (credentials[credential] = (credentials[credential] ?? 0) + 1))
    }
  }

  /** Deletes those of the credentials that were made here and that nothing refers to any more. */
  async release(names: readonly string[]): Promise<void> {
    const inUse = this.#references()
    for (const name of new Set(names)) {
      if (!name.startsWith(PREFIX) || !this.#ledger.facts.credentials[name] || inUse.includes(name)) continue
      await this.#credentials.remove(name)
      this.#ledger.update(({ credentials }) => void delete credentials[name])
    }
  }

  /** A new key takes the old one's name, which leaves a shared file as it is, unless something else uses that name. */
  async #isReplaceable(name: string, isMissing: boolean): Promise<boolean> {
    const isOnlyHere = this.#references().filter((other) => other === name).length === 1
    if (!isOnlyHere || (await this.#credentials.isHostsOwn?.(name))) return false
    return isMissing || (Boolean(this.#ledger.facts.credentials[name]) && this.#credentials.canStore(name))
  }

  async #freeName(serverId: string, { mcpServer, name }: TypedValue, chosen: readonly Placement[]): Promise<string> {
    const words = `${serverId} ${mcpServer ?? ''} ${name}`.toUpperCase().match(/[A-Z\d]+/g) ?? []
    const stem = PREFIX + words.join('_')
    const taken = [...this.#references(), ...chosen.map(({ credential }) => credential)]
    for (let count = 1; ; count++) {
      const candidate = count === 1 ? stem : `${stem}_${count}`
      if (!taken.includes(candidate) && !(await this.#credentials.resolve(candidate))) return candidate
    }
  }

  #references(): string[] {
    return referencesIn(JSON.stringify(this.#storage.layers()))
  }
}

/** The credential's name, if the value is one reference and nothing more. */
function soleReference(value = ''): string | undefined {
  const [name] = referencesIn(value)
  return value === `\${${name}}` ? name : undefined
}

function isKey({ name, value }: TypedValue): boolean {
  return locateKeys(`--${name.replaceAll(/[^\w-]/g, '_')}=${value}`).length > 0 || TOKEN.test(value)
}
