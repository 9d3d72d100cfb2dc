// Generated from the spec by `npm run generate`. Do not edit.

export const errorStatuses = {
  invalid_value: [400],
  invalid_name: [400],
  reserved_name: [400],
  transport_required: [400],
  reference_not_allowed: [400],
  invalid_secret_reference: [400],
  unknown_secret_reference: [400],
  invalid_destination: [400],
  scoped_mcp_server_exists: [409],
  agent_already_in_orchestration: [409],
  orchestration_mcp_servers_disabled: [503],
  orchestration_secrets_unavailable: [503],
  mcp_destination_policy_unavailable: [503],
  revision_conflict: [409],
  revision_mismatch: [412],
  mcp_server_unreachable: [502],
  mcp_server_timeout: [504],
  agent_credential_refused: [403],
  origin_unavailable: [503],
} as const;
