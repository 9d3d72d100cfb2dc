SecretKey:
  type: string
  maxLength: 256
  pattern: "^[A-Z][A-Z0-9_]*$"
SecretValues:
  type: object
  writeOnly: true
  description: |
    Write-only values to store, by key. The platform reserves `BRAINBASE_TOKEN`, `BRAINBASE_TASK_ID`,
    `BRAINBASE_AGENT_ID`, `BRAINBASE_API_URL`, `BRAINBASE_SHARED_DIR`, `BB_TASK_KEY`, `MEDIA_API_KEY`,
    `PROXY_BASE_URL` and `IS_SANDBOX`.
  maxProperties: 256
  propertyNames: { maxLength: 256, pattern: "^[A-Z][A-Z0-9_]*$" }
  additionalProperties: { $ref: ../common/schemas.yaml#/Text }
SecretsUpdate:
  type: object
  additionalProperties: false
  properties:
    set: { $ref: "#/SecretValues" }
    remove:
      type: array
      description: Keys to remove. An absent key is ignored.
      maxItems: 256
      items: { $ref: "#/SecretKey" }
Secrets:
  type: object
  additionalProperties: false
  required: [keys, enabled, updated_at]
  properties:
    keys: { $ref: ../common/schemas.yaml#/NameList }
    enabled: { type: boolean }
    updated_at: { type: [string, "null"], format: date-time, description: Null until the first change. }
InheritedSecrets:
  type: object
  additionalProperties: false
  required: [enabled, inherited, conflicts]
  properties:
    enabled: { type: boolean, description: Always true on the reference server. }
    inherited:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [key, orchestration_id, orchestration_name]
        properties:
          key: { type: string }
          orchestration_id: { type: string, format: uuid }
          orchestration_name: { type: string }
    conflicts:
      type: array
      description: |
        Keys to which the agent's orchestrations give different values, so that it receives none. Only older data has
        an agent in two orchestrations. A secret of the agent's own with that key ends the conflict.
      items:
        type: object
        additionalProperties: false
        required: [key, orchestration_ids, orchestration_names]
        properties:
          key: { type: string }
          orchestration_ids: { type: array, items: { type: string, format: uuid } }
          orchestration_names: { $ref: ../common/schemas.yaml#/NameList }
SecretsAddition:
  type: object
  additionalProperties: false
  required: [set]
  properties:
    set: { $ref: "#/SecretValues" }
ValueSummary:
  type: object
  description: What can be said of a write-only value.
  additionalProperties: false
  required: [name, keys, is_empty]
  properties:
    name: { type: string }
    keys: { $ref: ../common/schemas.yaml#/NameList, description: The secrets that the value refers to. }
    is_empty: { type: boolean, description: Always false for a value that brainkit 0.1.0 stored. }
ReferringServer:
  type: object
  additionalProperties: false
  required: [name, keys, env, headers]
  properties:
    name: { type: string }
    keys:
      $ref: ../common/schemas.yaml#/NameList
      description: The secrets that any of its values refers to, whether or not they exist.
    env: { type: array, items: { $ref: "#/ValueSummary" } }
    headers: { type: array, items: { $ref: "#/ValueSummary" } }
    proxy_refusal:
      type: string
      description: Why the MCP proxy would not send the secrets in its headers. Only an agent's own remote server can have it.
ReferringServers:
  type: object
  additionalProperties: false
  required: [servers]
  properties:
    servers: { type: array, items: { $ref: "#/ReferringServer" } }
