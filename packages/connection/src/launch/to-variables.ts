/** Variables as a process gets them. One without a value, such as `process.env.UNSET`, is left out. */
export function toVariables(given: Readonly<Record<string, unknown>> | undefined): Record<string, string> {
  const set = Object.entries(given ?? {}).filter(([, value]) => value !== undefined && value !== null)
  return Object.fromEntries(set.map(([name, value]) => [name, String(value)]))
}
