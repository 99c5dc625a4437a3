import type { Step } from '@dsh-llm-acp/testkit'
import * as fc from 'fast-check'

export const SERVERS = ['resume', 'load', 'forgetful'] as const

const work = fc.constantFrom('say', 'think', 'call', 'approval', 'parallel', 'plan')

/** What happens at one point of a turn. The agent does the first three itself. */
const incident = fc.oneof(
  { weight: 3, arbitrary: fc.constant('nothing' as const) },
  { weight: 3, arbitrary: fc.constantFrom('cancel' as const, 'steer' as const) },
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ...(['fail', 'crash', 'early cancel', 'ignored cancel', 'steer, then cancel', 'kill', 'settings'] as const),
    ),
  },
)

const turn = fc.record({
  server: fc.option(fc.constantFrom(...SERVERS, 'deepseek' as const), { nil: undefined, freq: 2 }),
  before: fc.array(work, { maxLength: 3 }),
  incident,
  /** Where the agent is when the incident comes. */
  during: fc.constantFrom('text', 'call', 'approval'),
  after: fc.array(work, { maxLength: 2 }),
  approve: fc.boolean(),
  afterwards: fc.constantFrom('nothing', 'nothing', 'nothing', 'nothing', 'compact', 'fork'),
})

export type Turn = typeof turn extends fc.Arbitrary<infer T> ? T : never

/** The life of one conversation: some turns in each run of dsh, and one more that the end of that run cuts off. */
export function schedules(count: number, seed: number): Promise<{ turns: Turn[]; cutOff: Turn }[][]> {
  const run = fc.record({ turns: fc.array(turn, { minLength: 1, maxLength: 4 }), cutOff: turn })
  return fc.sample(fc.tuple(run, run), { numRuns: count, seed, unbiased: true })
}

/** Everything that the agent says and does bears the tag of the message that asked for it. */
export function stepsOf({ before, during, after }: Turn, tag: string, pause: Step[]): Step[] {
  const call = (extra: object = {}): Step => ({
    tool: { title: tag, kind: 'execute', input: { command: `echo ${tag}` }, output: tag, ...extra },
  })
  const steps = {
    say: { say: `${tag} ` },
    think: { think: `${tag} ` },
    call: call(),
    approval: call({ ask: true }),
    parallel: { parallel: [call(), call({ ask: true }), call({ failed: true })] },
    plan: { plan: [{ content: tag, status: 'pending' }] },
  } satisfies Record<string, Step>
  const paused = {
    text: pause,
    call: [call({ during: pause })],
    approval: [{ parallel: [steps.approval, call({ during: pause })] }],
  }
  return [...before.map((name) => steps[name]), ...paused[during], ...after.map((name) => steps[name]), lastWord(tag)]
}

export function lastWord(tag: string): Step {
  return { say: `done:${tag} ` }
}
