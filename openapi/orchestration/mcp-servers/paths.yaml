/v2/orchestrations/{orchestration_id}/mcp-servers:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
  get:
    operationId: listMcpServers
    summary: List an orchestration's MCP servers
    description: Lists them by name. A deployment without the feature answers 200 with `enabled` false.
    tags: [MCP servers]
    x-origin: vendor
    x-retry-safe: true
    x-example-set-up:
      servers_empty:
        - { note: Make a new orchestration, operationId: createOrchestration, keep: { orchestration_id: id } }
      servers_feature_off: &feature-off
        - { note: Switch the feature off, operationId: updateSettings, body: { mcpServersEnabled: false } }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The servers.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/McpServerList }
            examples:
              servers: { $ref: examples.yaml#/servers }
              servers_empty: { $ref: examples.yaml#/servers_empty }
              servers_feature_off: { $ref: examples.yaml#/servers_feature_off }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
  post:
    operationId: createMcpServer
    summary: Add an MCP server to an orchestration
    description: Members receive it on their next manifest pull. The reference server holds up to 200 an orchestration.
    tags: [MCP servers]
    x-origin: vendor
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/McpServerCreate }
          examples:
            created_server:
              summary: A remote server
              value:
                name: wiki
                url: https://mcp.example.com/wiki
                headers: { Authorization: "Bearer ${TICKETS_TOKEN}" }
            created_local_server:
              summary: A local server
              value:
                name: files
                command: npx
                args: [-y, files-mcp]
                env: { ROOT: /data }
    responses:
      "201":
        description: The new server.
        links:
          updateMcpServer:
            operationId: updateMcpServer
            parameters: { orchestration_id: $request.path.orchestration_id, name: "$response.body#/name" }
          deleteMcpServer:
            operationId: deleteMcpServer
            parameters: { orchestration_id: $request.path.orchestration_id, name: "$response.body#/name" }
        content:
          application/json:
            schema: { $ref: schemas.yaml#/McpServer }
            examples:
              created_server: { $ref: examples.yaml#/created_server }
              created_local_server: { $ref: examples.yaml#/created_local_server }
      "400": { $ref: ../errors/responses.yaml#/InvalidNewServer }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "409": { $ref: ../errors/responses.yaml#/ServerExists }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/ServerWriteUnavailable }

/v2/orchestrations/{orchestration_id}/mcp-servers/{name}:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
    - $ref: ../common/parameters.yaml#/ServerName
  put:
    operationId: updateMcpServer
    summary: Change an MCP server
    description: |
      A partial update: a field that is left out keeps its value, and the name cannot change.
      For `env` and `headers`, `{}` keeps the stored values, `null` clears them, and any other object
      replaces them all.
    tags: [MCP servers]
    x-origin: vendor
    x-retry-safe: true
    x-example-parameters:
      cleared_headers: { name: tickets }
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/McpServerUpdate }
          examples:
            updated_server:
              summary: Disable it
              value:
                is_enabled: false
            cleared_headers:
              summary: Clear its headers
              value:
                headers: null
    responses:
      "200":
        description: The server after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/McpServer }
            examples:
              updated_server: { $ref: examples.yaml#/updated_server }
              cleared_headers: { $ref: examples.yaml#/cleared_headers }
      "400": { $ref: ../errors/responses.yaml#/InvalidServerChange }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/ServerNotFound }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/ServerWriteUnavailable }
  delete:
    operationId: deleteMcpServer
    summary: Remove an MCP server
    description: Members lose it on their next manifest pull. A second delete answers 404.
    tags: [MCP servers]
    x-origin: vendor
    x-retry-safe: false
    x-example-parameters:
      success: { name: search-index }
    security: [{ brainbaseToken: [] }]
    responses:
      "204":
        description: The server was removed.
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/ServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/FeatureOff }

/v2/agents/{agent_id}/mcp-servers/inherited:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  get:
    operationId: listInheritedMcpServers
    summary: List the servers that an agent inherits
    description: |
      Gives each of the orchestration's servers with its status for this agent. An agent in more than one
      orchestration inherits nothing. Needs a session or a user's PAT: a resource-scoped PAT gets 404.
    tags: [MCP servers]
    x-origin: vendor
    x-retry-safe: true
    x-example-parameters:
      inherited_ambiguous: { agent_id: 00000000-0000-4000-8000-000000000203 }
      inherited_degraded: { agent_id: 00000000-0000-4000-8000-000000000201 }
      inherited_nothing: { agent_id: 00000000-0000-4000-8000-000000000204 }
    x-example-set-up:
      inherited_degraded:
        - { note: Remove a secret that a server uses, operationId: updateSecrets, body: { remove: [TICKETS_TOKEN] } }
      inherited_feature_off: *feature-off
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: What the agent inherits, and from where.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/InheritedMcpServerList }
            examples:
              inherited: { $ref: examples.yaml#/inherited }
              inherited_ambiguous: { $ref: examples.yaml#/inherited_ambiguous }
              inherited_degraded: { $ref: examples.yaml#/inherited_degraded }
              inherited_nothing: { $ref: examples.yaml#/inherited_nothing }
              inherited_feature_off: { $ref: examples.yaml#/inherited_feature_off }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
