# The row's id is also the settings namespace.
- insert:
    - id: llm-acp
      name: dsh-llm-acp
    # Notes which plugin adds each tool, for `harnessTools: auto`.
    - id: llm-acp-early
      name: dsh-llm-acp/early
