/mcp:
  post:
    operationId: sendMcpMessage
    summary: Send an MCP message
    description: |
      `POST /` is the same endpoint. `Accept` must allow `application/json`, `text/event-stream` or both.

      A stream has `X-Accel-Buffering: no`, so nginx passes it on with no special settings.
    tags: [MCP]
    x-max-body-bytes: 52428800 # 50 MB
    x-origin: kit
    x-retry-safe: false
    x-sample-headers: { Accept: "application/json, text/event-stream" }
    security: [{ accessToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { type: object, description: A JSON-RPC 2.0 message. }
          examples:
            search:
              value:
                jsonrpc: "2.0"
                id: 1
                method: tools/call
                params: { name: brainfish_search_documents, arguments: { query: password reset } }
    responses:
      "200":
        description: The JSON-RPC response. It is an event stream when the request asks for progress.
        content:
          application/json:
            schema: { type: object }
            examples:
              unknown_tool:
                value: { jsonrpc: "2.0", id: 1, error: { code: -32602, message: Unknown tool } }
      "202": { description: A notification was accepted. }
      "400":
        description: The body is not a JSON-RPC message.
        content:
          application/json:
            schema: { type: object }
            examples:
              parse_error:
                summary: The body is not a JSON-RPC message
                description: "Send a JSON object with `jsonrpc`, `method` and, for a request, `id`. Set `Content-Type: application/json`."
                value: { jsonrpc: "2.0", id: null, error: { code: -32700, message: body is not valid JSON } }
      "401":
        description: The token is missing, not valid or expired. `WWW-Authenticate` gives the `resource_metadata` URL.
        content:
          application/json:
            schema: { $ref: ../oauth/schemas.yaml#/OAuthError }
            examples:
              invalid_token:
                summary: The MCP token is missing or not valid
                description: "Send an API token or an access token in `Authorization: Bearer TOKEN`. Renew an expired access token with `issueTokens`. To sign in afresh, start at the `resource_metadata` URL in the `WWW-Authenticate` header."
                x-provoke: [{ by: no-token, operationId: sendMcpMessage }]
                value: { error: invalid_token, error_description: The token is missing or not valid }
