const IN_0_1_0 = `ask_user_question bash create_goal edit exit_plan_mode get_goal glob grep interrupt_agent job_kill
  job_list job_output list_agents pwsh ralph read read_image send_message skill str_replace_editor subagent subagent_fork
  todo_write update_goal web_fetch web_search workflow write`

/** The additions in the tool catalogue of 0.2.3, but for integrations that a user sets up. */
const LATER = `apply_patch cordis_inspect document_convert document_recalculate document_render list_subagent_models
  load_workspace_dependencies plugin_manager plugin_market present schedule_create schedule_edit schedule_list
  schedule_view team_task_create team_task_get team_task_list team_task_update terminal_close terminal_list terminal_open
  terminal_read terminal_send terminal_signal user_terminal_list user_terminal_read wait_agent`

const BUILT_IN = new Set(`${IN_0_1_0} ${LATER}`.split(/\s+/))

/** Whether dsh ships the tool. It records no tool's origin, so any other counts as added by the user. */
export function isBuiltIn(name: string): boolean {
  return BUILT_IN.has(name)
}
