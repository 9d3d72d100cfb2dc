Seed:
  type: object
  description: The data that a new store or a sandbox starts with.
  additionalProperties: false
  properties:
    $schema: { type: string }
    groups: { type: array, items: { $ref: "#/SeedGroup" } }
SeedId:
  type: string
  description: A UUID. One is made when it is left out.
  pattern: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"
SeedToken:
  type: string
  description: The credential as a client sends it. Only its hash is stored.
  pattern: "^[!-~]{1,512}$"
SeedPatScopes:
  type: array
  description: Both, when left out.
  items: { type: string, enum: [read, publish] }

SeedGroup:
  type: object
  description: An account of the orchestration API.
  additionalProperties: false
  required: [name]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../orchestration/schemas/common.yaml#/Label }
    tokens:
      type: array
      description: The credentials of the group's manager.
      items:
        type: object
        additionalProperties: false
        required: [token]
        properties:
          token: { $ref: "#/SeedToken" }
          kind: { type: string, enum: [pat, session], description: A `pat` when left out. }
          scopes: { $ref: "#/SeedPatScopes" }
    agents: { type: array, items: { $ref: "#/SeedAgent" } }
    orchestrations: { type: array, items: { $ref: "#/SeedOrchestration" } }
SeedAgent:
  type: object
  additionalProperties: false
  required: [title]
  properties:
    id: { $ref: "#/SeedId" }
    title: { $ref: ../../orchestration/schemas/common.yaml#/Label }
    runtime_kind: { $ref: ../../orchestration/schemas/agents.yaml#/RuntimeKind }
    mcp_servers: { $ref: ../../orchestration/schemas/agents.yaml#/AgentMcpServerInputs }
    tokens:
      type: array
      description: PATs that are scoped to this agent.
      items:
        type: object
        additionalProperties: false
        required: [token]
        properties:
          token: { $ref: "#/SeedToken" }
          scopes: { $ref: "#/SeedPatScopes" }
SeedOrchestration:
  type: object
  additionalProperties: false
  required: [name]
  properties:
    id: { $ref: "#/SeedId" }
    name: { $ref: ../../orchestration/schemas/common.yaml#/Label }
    description: { $ref: ../../orchestration/schemas/common.yaml#/OptionalText }
    members:
      type: array
      description: Agent ids. Unlike the API, a seed may put an agent in two orchestrations.
      maxItems: 1000
      items: { $ref: "#/SeedId" }
    secrets: { $ref: ../../orchestration/schemas/secrets.yaml#/SecretValues }
    mcp_servers: { type: array, items: { $ref: ../../orchestration/schemas/mcp-servers.yaml#/McpServerCreate } }
