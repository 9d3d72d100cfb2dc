secrets:
  value: { keys: [TICKETS_TOKEN], enabled: true, updated_at: "2026-01-05T09:00:00.000Z" }
inherited_secrets:
  value:
    enabled: true
    inherited:
      - { key: TICKETS_TOKEN, orchestration_id: 00000000-0000-4000-8000-000000000101, orchestration_name: Support Desk }
    conflicts: []
inherited_secrets_conflict:
  summary: Two orchestrations give a key different values
  value:
    enabled: true
    inherited: []
    conflicts:
      - key: TICKETS_TOKEN
        orchestration_ids: [00000000-0000-4000-8000-000000000101, 00000000-0000-4000-8000-000000000102]
        orchestration_names: [Support Desk, Research Desk]
inherited_secrets_none:
  summary: The agent is in no orchestration
  value: { enabled: true, inherited: [], conflicts: [] }
secrets_empty:
  summary: No secrets
  value: { keys: [], enabled: true, updated_at: null }
references:
  value:
    servers:
      - name: search-index
        keys: []
        env: [{ name: INDEX_NAME, keys: [], is_empty: false }]
        headers: []
      - name: tickets
        keys: [TICKETS_TOKEN]
        env: []
        headers: [{ name: Authorization, keys: [TICKETS_TOKEN], is_empty: false }]
agent_references:
  value:
    servers:
      - name: tickets
        keys: []
        env: []
        headers: [{ name: X-Queue, keys: [], is_empty: false }]
