MemberIds:
  type: array
  description: The ids of the member agents. An agent can join one orchestration only.
  maxItems: 1000
  uniqueItems: true
  items: { type: string, format: uuid }
CreditLimit:
  type: [number, "null"]
  description: The reference server stores it, and spends no credits.
  minimum: 0
  maximum: 9007199254740991
EdgeInputs:
  type: array
  description: >-
    Which member may hand work to which. The reference server takes one edge for each direction of a pair of members,
    and an update keeps the `id` of an edge that joins the same two.
  maxItems: 1000
  items:
    type: object
    additionalProperties: false
    required: [from_agent_id, to_agent_id]
    properties:
      from_agent_id: { type: string, format: uuid }
      to_agent_id: { type: string, format: uuid }
      description: { $ref: ../common/schemas.yaml#/OptionalText }
      payload_schema: { $ref: ../common/schemas.yaml#/OpenObject }
      settings: { $ref: ../common/schemas.yaml#/OpenObject }
TriggerInputs:
  type: array
  description: Schedules that start members. The reference server stores them, and fires none.
  maxItems: 200
  items:
    type: object
    additionalProperties: false
    required: [trigger_type, cron_expression]
    properties:
      trigger_type: { type: string, enum: [schedule] }
      node_id: { type: string, format: uuid, description: Send the same one to change a trigger and keep its `id`. }
      cron_expression:
        type: string
        description: Five fields, in UTC.
        maxLength: 255
        pattern: "^[0-9A-Za-z*,/#?-]+( +[0-9A-Za-z*,/#?-]+){4}$"
      is_active: { type: boolean, description: False when left out. Each run spends the vendor's credits. }
      configured_props: { $ref: ../common/schemas.yaml#/OpenObject }
      edges:
        type: array
        maxItems: 1000
        items:
          type: object
          additionalProperties: false
          required: [to_agent_id]
          properties:
            to_agent_id: { type: string, format: uuid }
            description: { $ref: ../common/schemas.yaml#/OptionalText }
            payload_schema: { $ref: ../common/schemas.yaml#/OpenObject }
OrchestrationCreate:
  type: object
  additionalProperties: false
  required: [group_id, name]
  properties:
    group_id: { type: string, format: uuid }
    name: { $ref: ../common/schemas.yaml#/Label }
    description: { $ref: ../common/schemas.yaml#/OptionalText }
    members: { $ref: "#/MemberIds" }
    icon: { $ref: ../common/schemas.yaml#/OptionalText }
    icon_color: { $ref: ../common/schemas.yaml#/OptionalText }
    credit_limit: { $ref: "#/CreditLimit" }
    metadata: { $ref: ../common/schemas.yaml#/MetadataInput }
    edges: { $ref: "#/EdgeInputs" }
    triggers: { $ref: "#/TriggerInputs" }
OrchestrationUpdate:
  type: object
  description: |
    The fields to change. On the reference server `members`, `edges` and `triggers` each replace the whole list, and
    an edge goes when either of its agents leaves. The vendor does not say whether it merges them, so send whole lists.
  additionalProperties: false
  properties:
    name: { $ref: ../common/schemas.yaml#/Label }
    description: { $ref: ../common/schemas.yaml#/OptionalText }
    members: { $ref: "#/MemberIds" }
    icon: { $ref: ../common/schemas.yaml#/OptionalText }
    icon_color: { $ref: ../common/schemas.yaml#/OptionalText }
    credit_limit: { $ref: "#/CreditLimit" }
    metadata: { $ref: ../common/schemas.yaml#/MetadataInput }
    edges: { $ref: "#/EdgeInputs" }
    triggers: { $ref: "#/TriggerInputs" }
Edge:
  type: object
  required: [id, from_agent_id, to_agent_id]
  properties:
    id: { type: string, format: uuid }
    orchestration_id: { type: string, format: uuid }
    from_agent_id: { type: string, format: uuid }
    to_agent_id: { type: string, format: uuid }
    description: { type: [string, "null"] }
    payload_schema: { $ref: ../common/schemas.yaml#/OpenObject }
    settings: { $ref: ../common/schemas.yaml#/OpenObject }
    created_at: { type: string, format: date-time }
TriggerEdge:
  type: object
  required: [id, to_agent_id]
  properties:
    id: { type: string, format: uuid }
    trigger_id: { type: string, format: uuid }
    to_agent_id: { type: string, format: uuid }
    description: { type: [string, "null"] }
    payload_schema: { $ref: ../common/schemas.yaml#/OpenObject }
    created_at: { type: string, format: date-time }
Trigger:
  type: object
  required: [id, trigger_type, edges]
  properties:
    id: { type: string, format: uuid }
    orchestration_id: { type: string, format: uuid }
    node_id: { type: [string, "null"], format: uuid }
    trigger_type:
      { type: string, description: "The vendor also has app and webhook triggers, and documents only `schedule`." }
    is_active: { type: boolean }
    state: { type: string, description: The reference server sends `live` or `off`. }
    cron_expression: { type: [string, "null"] }
    configured_props: { $ref: ../common/schemas.yaml#/OpenObject }
    last_run_at: { type: [string, "null"], format: date-time }
    trigger_count: { type: integer }
    edges: { type: array, items: { $ref: "#/TriggerEdge" } }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }
Orchestration:
  type: object
  required: [id, group_id, name, description, members, created_at, updated_at]
  properties: &orchestration
    id: { type: string, format: uuid }
    group_id: { type: string, format: uuid }
    name: { type: string }
    description: { type: [string, "null"] }
    icon: { type: [string, "null"] }
    icon_color: { type: [string, "null"] }
    credit_limit: { type: [number, "null"] }
    metadata: { $ref: ../common/schemas.yaml#/Metadata }
    members: { type: array, description: The ids of the member agents., items: { type: string, format: uuid } }
    edges: { type: array, items: { $ref: "#/Edge" } }
    triggers: { type: array, items: { $ref: "#/Trigger" } }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }
ListedOrchestration:
  type: object
  description: Only the reference server promises `members`, `edges` and `triggers` in a list.
  required: [id, group_id, name, description, created_at, updated_at]
  properties: *orchestration
OrchestrationList:
  type: object
  required: [items]
  properties:
    items: { type: array, items: { $ref: "#/ListedOrchestration" } }
