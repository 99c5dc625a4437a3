/** One limit of the account. The words and figures are the agent's own, and any may be missing. */
export interface QuotaMeter {
  id: string
  label?: string
  /** Names the allowance that it measures, such as a plan or a credit balance. */
  pool?: string
  /** An ISO 8601 duration, such as `PT5H`. */
  window?: string
  usedPercent?: number
  used?: number
  limit?: number
  remaining?: number
  /** Of `used`, `limit` and `remaining`: a currency code, or a word such as `credits`. */
  unit?: string
  /** In milliseconds since the epoch. */
  resetsAt?: number
  state?: 'ok' | 'warning' | 'exceeded'
}
