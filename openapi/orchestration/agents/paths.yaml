/v2/agents:
  get:
    operationId: listAgents
    summary: List agents
    description: |
      The vendor gives each agent's `secrets` in plain text. The reference server lists agents oldest first, and
      shows a PAT that is scoped to an agent that agent alone.
    tags: [Agents]
    x-origin: vendor
    x-retry-safe: true
    x-example-parameters:
      agents: { group_id: 00000000-0000-4000-8000-000000000001 }
      agents_empty: { group_id: 00000000-0000-4000-8000-000000000001, metadata: ["team:sales"] }
    security: [{ brainbaseToken: [] }]
    parameters:
      - $ref: ../common/parameters.yaml#/GroupFilter
      - $ref: ../common/parameters.yaml#/ListLimit
      - $ref: ../common/parameters.yaml#/MetadataFilter
    responses:
      "200":
        description: The agents.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/AgentList }
            examples:
              agents: { $ref: examples.yaml#/agents }
              agents_empty: { $ref: examples.yaml#/agents_empty }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/GroupNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
  post:
    operationId: createAgent
    summary: Create an agent
    description: The reference server stores the agent's settings, and runs no agent.
    tags: [Agents]
    x-origin: vendor
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/AgentCreate }
          examples:
            agent:
              value:
                title: Refunds
                mcp_servers:
                  - { name: payments, url: https://mcp.example.com/payments }
    responses:
      "201":
        description: The new agent.
        links:
          getAgent:
            operationId: getAgent
            parameters: { agent_id: "$response.body#/id" }
          updateAgent:
            operationId: updateAgent
            parameters: { agent_id: "$response.body#/id" }
          deleteAgent:
            operationId: deleteAgent
            parameters: { agent_id: "$response.body#/id" }
          listInheritedMcpServers:
            operationId: listInheritedMcpServers
            parameters: { agent_id: "$response.body#/id" }
          listInheritedSecrets:
            operationId: listInheritedSecrets
            parameters: { agent_id: "$response.body#/id" }
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Agent }
            examples:
              agent: { $ref: examples.yaml#/agent }
      "400": { $ref: ../errors/responses.yaml#/InvalidAgent }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/GroupOrTemplateNotFound }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }

/v2/agents/{agent_id}:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  get:
    operationId: getAgent
    summary: Get an agent
    description: |
      Gives the agent with its own servers. Inherited servers are never copied onto it. The vendor gives its
      `secrets` in plain text.
    tags: [Agents]
    x-origin: vendor
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The agent.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Agent }
            examples:
              agent: { $ref: examples.yaml#/agent }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
  patch:
    operationId: updateAgent
    summary: Change an agent
    description: |
      A field that is left out keeps its value. With `expected_revision`, a repeat of a change that was applied
      can answer 409.
    tags: [Agents]
    x-origin: vendor
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/AgentUpdate }
          examples:
            agent:
              value:
                title: Escalations
    responses:
      "200":
        description: The agent after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Agent }
            examples:
              agent: { $ref: examples.yaml#/agent }
      "400": { $ref: ../errors/responses.yaml#/InvalidAgent }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "409": { $ref: ../errors/responses.yaml#/AgentConflict }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
  delete:
    operationId: deleteAgent
    summary: Delete an agent
    description: |
      Also deletes all of the agent's tasks. The reference server has no tasks. There, the agent leaves its
      orchestration, its edges go, and the PATs scoped to it stop working.
    tags: [Agents]
    x-origin: vendor
    x-retry-safe: false
    x-example-parameters:
      deletion: { agent_id: 00000000-0000-4000-8000-000000000205 }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The agent was deleted.
        content:
          application/json:
            schema: { $ref: ../common/schemas.yaml#/Deletion }
            examples:
              deletion: { $ref: ../common/examples.yaml#/deletion }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
