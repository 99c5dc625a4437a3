export {
  demoAgentCommand,
  scriptedAgentCommand,
  type AgentCommand,
  type ScriptedProcessOptions,
} from './agent-command.ts'
export { RpcError, type Peer, type RpcMessage } from './agent/peer.ts'
export { readReceived } from './agent/process-host.ts'
export { script, type Step, type ToolStep } from './agent/script.ts'
export { scriptedSpawn, type ScriptedProcess, type ScriptedSpawn } from './agent/scripted-spawn.ts'
export type { Behaviour, ScriptedAgentOptions, ScriptedSession, Turn } from './agent/types.ts'
export { startMockModel, type MockModel, type MockRequest } from './mock-model/start-mock-model.ts'
export type { HistoryItem } from './mock-model/types.ts'
export { MOCK_USAGE } from './mock-model/wire.ts'
