#!/usr/bin/env node
import { processHost } from '../agent/process-host.ts'
import { serveAgent } from '../agent/serve-agent.ts'
import { playDemo } from '../play-demo.ts'

serveAgent({ name: 'demo-agent', models: ['Offline demo'], onPrompt: playDemo, unchecked: true }, processHost())
