OrchestrationId:
  name: orchestration_id
  in: path
  required: true
  description: The orchestration's id.
  schema: { type: string, format: uuid }
  example: 00000000-0000-4000-8000-000000000101
AgentId:
  name: agent_id
  in: path
  required: true
  description: The agent's id.
  schema: { type: string, format: uuid }
  example: 00000000-0000-4000-8000-000000000202
ServerName:
  name: name
  in: path
  required: true
  description: The server's name. Letter case matters.
  schema: { $ref: schemas/mcp-servers.yaml#/McpServerName }
  example: crm
GroupFilter:
  name: group_id
  in: query
  description: The group to list. The reference server defaults to the caller's group.
  allowReserved: true
  schema: { type: string, format: uuid }
  example: 00000000-0000-4000-8000-000000000001
ConnectionName:
  name: connection
  in: path
  required: true
  description: The service.
  schema: { $ref: schemas/agent-tools.yaml#/Connection }
  example: meeting
OverriddenName:
  name: name
  in: path
  required: true
  description: The name of an inherited server.
  schema: { $ref: schemas/mcp-servers.yaml#/McpServerName }
  example: tickets
RemoteServerName:
  name: name
  in: path
  required: true
  description: The name of a remote server in the agent's manifest.
  schema: { $ref: schemas/mcp-servers.yaml#/McpServerName }
  example: tickets
ExpectedRevision:
  name: If-Match
  in: header
  required: true
  description: The `revision` that was read, with or without quotes, or `*` to overwrite whatever is there.
  schema: { type: string, minLength: 1 }
  example: "*"
