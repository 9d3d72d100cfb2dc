SettingsUpdate:
  type: object
  additionalProperties: false
  properties:
    mcpServersEnabled:
      type: boolean
      description: When false, reads answer `enabled` false and writes answer `orchestration_mcp_servers_disabled`.
    secretsAvailable:
      type: boolean
      description: When false, a write that holds a reference answers `orchestration_secrets_unavailable`.
    destinationPolicyAvailable:
      type: boolean
      description: When false, a write that holds a URL answers `mcp_destination_policy_unavailable`.
    rateLimit: { $ref: "#/RateLimit" }
RateLimit:
  type: [integer, "null"]
  minimum: 1
  maximum: 1000000
  description: Brainfish requests a minute for each token. `null` is no limit.
Settings:
  allOf:
    - $ref: "#/SettingsUpdate"
  required: [mcpServersEnabled, secretsAvailable, destinationPolicyAvailable, rateLimit]
ThrowawayToken:
  type: object
  required: [token]
  properties:
    token: { type: string }
NoArguments:
  type: object
  description: The operation takes no arguments. Send no body, or an empty object.
  additionalProperties: false
