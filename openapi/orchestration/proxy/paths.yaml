/v2/kit/agents/{agent_id}/proxy/{name}:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
    - $ref: parameters.yaml#/RemoteServerName
  post:
    operationId: proxyMcpMessage
    summary: Send a message to a remote server
    description: |
      Point an MCP client at this path, with a PAT that is scoped to the agent. The proxy adds the server's
      headers and streams both ways. A success, or a 4xx about the message, is the remote server's own.

      Of the agent's headers, it forwards only `Accept`, `Content-Type`, `Content-Length`, `Content-Encoding`,
      `Last-Event-ID` and `Mcp-*`. It resolves the host for each request, and connects only to the addresses that it
      checked. A name reserved for examples, such as `mcp.example.com`, is never looked up.
    tags: [MCP proxy]
    x-origin: kit
    x-retry-safe: false
    x-passthrough: true
    x-sample-token: bbpat_demo_agent_202
    x-sample-headers: { Accept: "application/json, text/event-stream" }
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/McpMessage }
          examples:
            pong: { value: { jsonrpc: "2.0", id: 1, method: ping } }
    responses:
      "200":
        description: The remote server's answer, as JSON or as an event stream.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/McpMessage }
            examples:
              pong: { value: { jsonrpc: "2.0", id: 1, result: {} } }
      "400": { $ref: ../errors/responses.yaml#/DestinationRefused }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "502": { $ref: ../errors/responses.yaml#/RemoteFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
      "504": { $ref: ../errors/responses.yaml#/RemoteTooSlow }
  get:
    operationId: proxyMcpStream
    summary: Listen to a remote server
    description: Opens the remote server's stream of messages, if it has one.
    tags: [MCP proxy]
    x-origin: kit
    x-retry-safe: true
    x-passthrough: true
    x-sample-token: bbpat_demo_agent_202
    x-sample-headers: { Accept: "application/json, text/event-stream" }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The remote server's event stream.
        content:
          text/event-stream:
            schema: { type: string }
            examples:
              quiet: { value: ": keep-alive\n\n" }
      "400": { $ref: ../errors/responses.yaml#/DestinationRefused }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "502": { $ref: ../errors/responses.yaml#/RemoteFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
      "504": { $ref: ../errors/responses.yaml#/RemoteTooSlow }
  delete:
    operationId: proxyMcpSessionEnd
    summary: End a session with a remote server
    description: Passes on the `Mcp-Session-Id` header.
    tags: [MCP proxy]
    x-origin: kit
    x-retry-safe: false
    x-passthrough: true
    x-sample-token: bbpat_demo_agent_202
    x-sample-headers: { Accept: "application/json, text/event-stream" }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The remote server ended the session.
      "400": { $ref: ../errors/responses.yaml#/DestinationRefused }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentOrServerNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "502": { $ref: ../errors/responses.yaml#/RemoteFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
      "504": { $ref: ../errors/responses.yaml#/RemoteTooSlow }
