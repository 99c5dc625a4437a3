// Writes settings as people do, in mixed styles and with comments, and notes which value each line holds.

/** `path` is the value that the line holds. A line that only opens a block has `opens`, and a comment has neither. */
export interface Line {
  text: string
  path?: unknown[]
  opens?: unknown[]
}

export function randomSettings(random: (below: number) => number): { lines: Line[]; text: string } {
  const pick = (...choices) => choices[random(choices.length)]
  const step = ' '.repeat(pick(2, 2, 4))
  const lines: Line[] = []
  let comments = 0
  const note = () => pick('', '', `  # note ${comments++}`)
  const comment = (indent) => random(4) === 0 && lines.push({ text: pick('', `${indent}# - old: ${comments++}`) })

  /** `{ plain }` is written without quotes, and `{ anchorName, value }` with an anchor. */
  function flow(value) {
    if (value?.plain) return value.plain
    if (value?.anchorName) return `&${value.anchorName} ${flow(value.value)}`
    if (Array.isArray(value)) return `[${value.map(flow).join(pick(', ', ','))}]`
    if (typeof value === 'object')
      return `{ ${Object.entries(value)
        .map(([key, inner]) => `${key}: ${flow(inner)}`)
        .join(', ')} }`
    if (typeof value !== 'string') return String(value)
    return pick(`'${value}'`, `"${value}"`, /^[a-z][\w./=-]*$/i.test(value) ? value : `'${value}'`)
  }

  function write(lead, given, path, indent, mustBeBlock = false) {
    const [anchor, value] = given?.anchorName ? [` &${given.anchorName}`, given.value] : ['', given]
    const entries = typeof value === 'object' && !value.plain ? Object.entries(value) : []
    const style =
      entries.length === 0 ? 'line' : mustBeBlock ? 'block' : pick('block', 'block', 'block', 'line', 'spread')
    if (style === 'line') return void lines.push({ text: `${lead} ${flow(given)}${note()}`, path })
    const isList = Array.isArray(value)
    const pathOf = (key) => [...path, isList ? Number(key) : key]
    if (style === 'spread') {
      lines.push({ text: `${lead}${anchor} ${isList ? '[' : '{'}${note()}`, opens: path })
      for (const [index, [key, inner]] of entries.entries()) {
        comment(indent + step)
        const comma = index < entries.length - 1 || random(2) ? ',' : ''
        // Another item after it needs a comma on this line.
        lines.push({
          text: `${indent}${step}${isList ? '' : `${key}: `}${flow(inner)}${comma}${note()}`,
          path: comma ? pathOf(key) : path,
        })
      }
      return void lines.push({ text: `${indent}${step}${isList ? ']' : '}'}`, opens: path })
    }
    const isItem = lead.endsWith('-')
    const inner = isItem ? `${indent}  ` : isList && random(3) === 0 ? indent : indent + step
    if (!isItem) lines.push({ text: `${lead}${anchor}${note()}`, opens: path })
    for (const [index, [key, item]] of entries.entries()) {
      const sharesLine = isItem && index === 0
      if (!sharesLine) comment(inner)
      write(`${sharesLine ? `${lead} ` : inner}${isList ? '-' : `${key}:`}`, item, pathOf(key), inner)
    }
    comment(inner)
  }

  const some = (keys) => Object.fromEntries(Object.entries(keys).filter(() => random(3) > 0))
  const variables = () =>
    pick(
      { A: 'one', ID: { plain: '007' }, DIR: '~/a' },
      { A: 'one' },
      ['A=one', 'ID=007'],
      [{ name: 'A', value: 'one' }],
    )
  function mcpServers() {
    const web = {
      ...some({ type: 'http' }),
      url: 'https://web.test/',
      headers: pick({ A: 'one', B: 'two' }, ['A: one']),
    }
    const local = {
      ...pick({ command: '~/bin/mcp --stdio' }, { command: 'mcp', args: ['~/x', 80] }),
      ...some({ env: variables() }),
    }
    return pick({ web, local }, [
      { name: 'web', ...web },
      { name: 'local', ...local },
    ])
  }
  const server = (env) => ({
    ...pick(
      { command: '~/bin/agent', args: ['--acp', { plain: '1.10' }, '~/work'] },
      { command: 'npx -y agent --acp' },
      { command: 'agent', args: '--acp -v' },
    ),
    ...some({
      name: 'Agent',
      models: pick(['alpha', 5.1, 'gamma'], ['alpha'], 'alpha, gamma'),
      customModels: pick(['mine', { id: 'yours', name: 'Yours' }], [{ id: 'mine' }]),
      modeMap: { 'read-only': 'ask', plan: 'plan' },
      writablePaths: ['~/cache'],
      options: { fast: true, level: 2 },
      mcpServers: mcpServers(),
    }),
    ...(env ? { env } : some({ env: variables() })),
  })

  const hasAnchor = random(3) === 0
  const servers = {
    first: server(hasAnchor && { anchorName: 'keys', value: { A: 'one', ID: { plain: '007' } } }),
    short: 'agent --acp',
    last: server(hasAnchor && { plain: '*keys' }),
  }
  comment('')
  write('before:', { size: { plain: '0x10' }, list: ['a', 'b'] }, ['before'], '')
  lines.push({ text: 'acp:', opens: ['acp'] })
  write(`${step}servers:`, servers, [], step, random(8) > 0)
  if (random(2)) write('after:', { text: 'x # y' }, ['after'], '')
  const lineBreak = pick('\n', '\n', '\r\n')
  return {
    lines,
    text: pick('', '', '\uFEFF') + lines.map(({ text }) => text).join(lineBreak) + pick(lineBreak, lineBreak, ''),
  }
}
