export type { LiveCall, LiveNotice, LiveTask, LiveView } from './live-view.ts'
export { LiveWork } from './live-work.ts'
