/v2/orchestrations:
  get:
    operationId: listOrchestrations
    summary: List a group's orchestrations
    description: |
      The vendor may leave `members`, `edges` and `triggers` out of each item, so get an orchestration by its id for
      those. The reference server includes them, and lists oldest first.
    tags: [Orchestrations]
    x-origin: vendor
    x-retry-safe: true
    x-example-parameters:
      orchestrations: { group_id: 00000000-0000-4000-8000-000000000001 }
      orchestrations_empty: { group_id: 00000000-0000-4000-8000-000000000001, metadata: ["team:sales"] }
    security: [{ brainbaseToken: [] }]
    parameters:
      - $ref: ../common/parameters.yaml#/GroupFilter
      - $ref: ../common/parameters.yaml#/ListLimit
      - $ref: ../common/parameters.yaml#/MetadataFilter
    responses:
      "200":
        description: The orchestrations.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/OrchestrationList }
            examples:
              orchestrations: { $ref: examples.yaml#/orchestrations }
              orchestrations_empty: { $ref: examples.yaml#/orchestrations_empty }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/GroupNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
  post:
    operationId: createOrchestration
    summary: Create an orchestration
    description: Its members must be agents of the same group that are in no other orchestration.
    tags: [Orchestrations]
    x-origin: vendor
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/OrchestrationCreate }
          examples:
            orchestration:
              value:
                group_id: 00000000-0000-4000-8000-000000000001
                name: Billing Desk
    responses:
      "201":
        description: The new orchestration.
        links:
          getOrchestration:
            operationId: getOrchestration
            parameters: { orchestration_id: "$response.body#/id" }
          updateOrchestration:
            operationId: updateOrchestration
            parameters: { orchestration_id: "$response.body#/id" }
          deleteOrchestration:
            operationId: deleteOrchestration
            parameters: { orchestration_id: "$response.body#/id" }
          listMcpServers:
            operationId: listMcpServers
            parameters: { orchestration_id: "$response.body#/id" }
          createMcpServer:
            operationId: createMcpServer
            parameters: { orchestration_id: "$response.body#/id" }
          listSecrets:
            operationId: listSecrets
            parameters: { orchestration_id: "$response.body#/id" }
          updateSecrets:
            operationId: updateSecrets
            parameters: { orchestration_id: "$response.body#/id" }
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Orchestration }
            examples:
              orchestration: { $ref: examples.yaml#/orchestration }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/GroupOrMemberNotFound }
      "409": { $ref: ../errors/responses.yaml#/MemberTaken }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }

/v2/orchestrations/{orchestration_id}:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
  get:
    operationId: getOrchestration
    summary: Get an orchestration
    description: Gives the orchestration with its members, edges and triggers.
    tags: [Orchestrations]
    x-origin: vendor
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The orchestration.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Orchestration }
            examples:
              orchestration: { $ref: examples.yaml#/orchestration }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
  patch:
    operationId: updateOrchestration
    summary: Change an orchestration
    description: An agent that leaves loses the inherited servers on its next manifest pull.
    tags: [Orchestrations]
    x-origin: vendor
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/OrchestrationUpdate }
          examples:
            orchestration:
              value:
                description: Answers customer tickets
    responses:
      "200":
        description: The orchestration after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Orchestration }
            examples:
              orchestration: { $ref: examples.yaml#/orchestration }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationOrMemberNotFound }
      "409": { $ref: ../errors/responses.yaml#/MemberTaken }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
  delete:
    operationId: deleteOrchestration
    summary: Delete an orchestration
    description: Its servers and secrets go with it. Its agents stay.
    tags: [Orchestrations]
    x-origin: vendor
    x-retry-safe: false
    x-example-parameters:
      deletion: { orchestration_id: 00000000-0000-4000-8000-000000000102 }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The orchestration was deleted.
        content:
          application/json:
            schema: { $ref: ../common/schemas.yaml#/Deletion }
            examples:
              deletion: { $ref: ../common/examples.yaml#/deletion }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }

/v2/kit/orchestrations/{orchestration_id}/members/{agent_id}:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
    - $ref: ../common/parameters.yaml#/AgentId
  put:
    operationId: addMember
    summary: Add one member
    description: |
      Leaves the other members as they are, so it cannot undo someone else's change as a whole `members` list can.
      An agent that is already a member stays one.
    tags: [Orchestrations]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The orchestration after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Orchestration }
            examples:
              orchestration: { $ref: examples.yaml#/orchestration }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationOrMemberNotFound }
      "409": { $ref: ../errors/responses.yaml#/MemberTaken }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
  delete:
    operationId: removeMember
    summary: Remove one member
    description: |
      Leaves the other members as they are. The agent's edges go with it, and it keeps its own servers.
      Nothing changes if it is not a member.
    tags: [Orchestrations]
    x-origin: kit
    x-retry-safe: true
    x-example-parameters:
      orchestration: { agent_id: 00000000-0000-4000-8000-000000000205 }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The orchestration after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Orchestration }
            examples:
              orchestration: { $ref: examples.yaml#/orchestration }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationOrMemberNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
