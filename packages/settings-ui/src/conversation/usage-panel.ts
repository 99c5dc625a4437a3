import type { QuotaMeter } from '@dsh-llm-acp/base'
import { html, nothing, type TemplateResult } from 'lit'
import type { Locale, Translate } from '../messages/translate.ts'
import type { ConversationView } from './views.ts'

const TOKEN_KINDS = ['input', 'cachedRead', 'cachedWrite', 'output'] as const
const WINDOW_UNITS: Record<string, string> = { PTM: 'minute', PTH: 'hour', PD: 'day', PW: 'week', PM: 'month' }

export function formatTime(time: number, locale: Locale): string {
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
}

/** The cost and the fullest limit in a few words. `undefined` if the agent reports no figures at all. */
export function usageSummary(
  t: Translate,
  locale: Locale,
  { cost, tokens, quota }: ConversationView,
): string | undefined {
  if (cost.length + quota.length === 0 && !tokens) return undefined
  // An empty balance of credits stops nothing while the plan has room.
  const windows = quota.filter(({ window, resetsAt }) => window ?? resetsAt)
  const percents = windows.flatMap((meter) => percentOf(meter) ?? [])
  const fullest = percents.length > 0 && t('usage.percent', { percent: Math.max(...percents) })
  const limit = windows.some(({ state }) => state === 'exceeded') ? t('usage.exceeded') : fullest
  return listed(t('usage'), ...cost.map(({ amount, currency }) => formatAmount(amount, currency, locale)), limit)
}

export function usagePanel(
  t: Translate,
  locale: Locale,
  { name, cost, tokens, quota }: ConversationView,
): TemplateResult {
  const amounts = cost.map(({ amount, currency }) => formatAmount(amount, currency, locale))
  const counts = TOKEN_KINDS.map(
    (kind) => tokens?.[kind] && t(`usage.${kind}`, { count: tokens[kind].toLocaleString(locale) }),
  )
  return html`<p class="hint">${t('usage.source', { name })}</p>
    ${line(t('usage.cost'), amounts.join(' + '))} ${line(t('usage.tokens'), listed(...counts))}
    ${quota.map((meter) => renderMeter(t, locale, meter))}`
}

function renderMeter(t: Translate, locale: Locale, meter: QuotaMeter): TemplateResult {
  const { id, pool, label, window, used, limit, remaining, unit, resetsAt, state } = meter
  const amount = (value: number): string => formatAmount(value, unit, locale)
  const percent = percentOf(meter)
  const name = listed(pool, label ?? formatWindow(window, locale) ?? id.split('/').at(-1))
  const figures = listed(
    state && (state !== 'ok' || percent === undefined) && t(`usage.${state}`),
    percent !== undefined && t('usage.percent', { percent }),
    used !== undefined && [used, limit].flatMap((value) => (value === undefined ? [] : amount(value))).join(' / '),
    remaining !== undefined && t('usage.remaining', { amount: amount(remaining) }),
    resetsAt && t('usage.resets', { time: formatTime(resetsAt, locale) }),
  )
  if (percent === undefined) return html`${line(name, figures)}`
  const filled = Math.min(percent, 100)
  return html`<div class="stack tight">
    ${line(name, figures)}
    <div role="progressbar" aria-label=${name} aria-valuenow=${filled}><div style="width:${filled}%"></div></div>
  </div>`
}

function line(name: string, value: string): unknown {
  if (!value) return nothing
  return html`<p class="row wrap">
    <span class="callout-title grow">${name}</span><span class="detail">${value}</span>
  </p>`
}

function percentOf({ usedPercent, used, limit }: QuotaMeter): number | undefined {
  const percent = usedPercent ?? (used !== undefined && limit ? (100 * used) / limit : undefined)
  return percent && Math.round(percent)
}

/** A unit is a currency's code, or a word such as `credits`. A single call can cost less than a cent. */
function formatAmount(amount: number, unit = '', locale: Locale): string {
  if (!/^[A-Z]{3}$/.test(unit)) return `${amount.toLocaleString(locale)} ${unit}`.trim()
  return amount.toLocaleString(locale, { style: 'currency', currency: unit, maximumFractionDigits: amount < 1 ? 4 : 2 })
}

function formatWindow(window = '', locale: Locale): string | undefined {
  const unit = WINDOW_UNITS[window.replace(/\d+/, '')]
  return unit && Number(/\d+/.exec(window)).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' })
}

function listed(...parts: unknown[]): string {
  return parts.filter(Boolean).join(' · ')
}
