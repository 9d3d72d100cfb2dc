OrchestrationErrorCode:
  type: string
  enum:
    - invalid_value
    - invalid_name
    - reserved_name
    - transport_required
    - reference_not_allowed
    - invalid_secret_reference
    - unknown_secret_reference
    - invalid_destination
    - scoped_mcp_server_exists
    - agent_already_in_orchestration
    - orchestration_mcp_servers_disabled
    - orchestration_secrets_unavailable
    - mcp_destination_policy_unavailable
    - revision_conflict
    - revision_mismatch
    - mcp_server_unreachable
    - mcp_server_timeout
    - agent_credential_refused
    - origin_unavailable
  # A 5xx that waiting does not cure.
  x-never-retried: [orchestration_mcp_servers_disabled]
CodedError:
  type: object
  description: A refusal that a program can tell apart by its code.
  additionalProperties: false
  required: [detail]
  properties:
    detail:
      type: object
      additionalProperties: false
      required: [code, message]
      properties:
        code: { $ref: "#/OrchestrationErrorCode" }
        message: { type: string, minLength: 1 }
        expected: { type: integer, description: "With `revision_conflict`, the revision that was sent." }
        current: { type: integer, description: "With `revision_conflict`, the agent's revision." }
AgentCredentialError:
  type: object
  additionalProperties: false
  required: [detail]
  properties:
    detail:
      type: object
      additionalProperties: false
      required: [code, message]
      properties:
        code: { type: string, enum: [agent_credential_refused] }
        message: { type: string, minLength: 1 }
OriginError:
  type: object
  additionalProperties: false
  required: [detail]
  properties:
    detail:
      type: object
      additionalProperties: false
      required: [code, message]
      properties:
        code: { type: string, enum: [origin_unavailable] }
        message: { type: string, minLength: 1 }
PlainError:
  type: object
  description: An error with no code. Tell it apart by its status.
  additionalProperties: false
  required: [detail]
  properties:
    detail: { type: string, minLength: 1 }
FieldErrors:
  type: object
  additionalProperties: false
  required: [detail]
  properties:
    detail:
      type: array
      minItems: 1
      items:
        type: object
        required: [loc, msg, type]
        properties:
          loc: { type: array, items: { type: [string, integer] } }
          msg: { type: string }
          type: { type: string }
