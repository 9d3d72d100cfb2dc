/v2/kit/agents/{agent_id}/manifest:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  get:
    operationId: getManifest
    summary: Pull an agent's manifest
    description: |
      Gives the servers that the agent receives, composed by name from the built-ins, its own servers and its
      orchestration's. A task keeps what it pulled until it pulls again. No secret's value is ever included.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The manifest.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Manifest }
            examples:
              manifest: { $ref: examples.yaml#/manifest }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/agents/{agent_id}/tools:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  get:
    operationId: getAgentTools
    summary: Get an agent's tools
    description: |
      Gives its own servers, its connections and what it inherits. A PAT that is scoped to the agent may read
      this too, but is not told which orchestration the servers come from.

      The `ETag` is the `revision`, for `If-Match` in `replaceAgentServers`. It is not for caching: the answer is
      never 304.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/agents/{agent_id}/mcp-servers:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  put:
    operationId: replaceAgentServers
    summary: Replace an agent's own servers
    description: Refuses to overwrite a change that was made since they were read. It never touches an inherited server.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    parameters:
      - $ref: parameters.yaml#/ExpectedRevision
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/AgentServersReplacement }
          examples:
            agent_tools:
              value:
                mcp_servers: [{ name: tickets, url: https://mcp.example.com/escalations }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidAgent }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "412": { $ref: ../errors/responses.yaml#/RevisionMismatch }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/agents/{agent_id}/connections/{connection}:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
    - $ref: parameters.yaml#/ConnectionName
  put:
    operationId: connectBuiltin
    summary: Connect a built-in
    description: The agent receives the service's built-in server from its next pull. Needs a user's credential.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentOrConnectionNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
  delete:
    operationId: disconnectBuiltin
    summary: Disconnect a built-in
    description: The agent loses the built-in server on its next pull. Needs a user's credential.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentOrConnectionNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/agents/{agent_id}/overrides/{name}:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
    - $ref: parameters.yaml#/OverriddenName
  put:
    operationId: overrideServer
    summary: Override an inherited server
    description: |
      Copies its URL, or its command and arguments, to a server of the agent's own. `env` and `headers` are
      never copied. If the agent already has a definition of that name, it is enabled and otherwise kept.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
  delete:
    operationId: removeOverride
    summary: Undo an override
    description: Removes the agent's own server, with its values, so that the inherited one applies again.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/agents/{agent_id}/suppressions/{name}:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
    - $ref: ../common/parameters.yaml#/ServerName
  put:
    operationId: suppressServer
    summary: Suppress an inherited server
    description: |
      Gives the agent a disabled server of that name, so that it receives neither. An override is disabled,
      and keeps its definition.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
  delete:
    operationId: removeSuppression
    summary: Undo a suppression
    description: The inherited server applies again, or the override that was suppressed.
    tags: [Agent tools]
    x-origin: kit
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    responses:
      "200": { $ref: responses.yaml#/CurrentTools }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
