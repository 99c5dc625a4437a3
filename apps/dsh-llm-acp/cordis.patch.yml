# The row's id is also the settings namespace.
- insert:
    - id: llm-acp
      name: dsh-llm-acp
