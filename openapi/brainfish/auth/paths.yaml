/v1/auth/validate:
  post:
    operationId: validateToken
    summary: Check the token
    description: Gives the user and the team that the token belongs to.
    tags: [Auth]
    x-origin: vendor
    x-mcp-tool: brainfish_validate_token
    x-retry-safe: true
    x-read-only: true
    security: [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    responses:
      "200": { $ref: responses.yaml#/TokenHolder }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/auth/revoke:
  post:
    operationId: revokeToken
    summary: Revoke the token
    description: |
      Ends the token that this request carries, for good. A read-only token may revoke itself. The vendor
      allows ten such requests an hour.
    tags: [Auth]
    x-origin: vendor
    x-retry-safe: false
    x-destructive: true
    x-ends-token: true
    x-sample-token: bf_api_demo_spare
    security: [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    responses:
      "200": { $ref: responses.yaml#/TokenRevoked }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/auth/access:
  get:
    operationId: getTokenAccess
    summary: Check whether the token may write
    description: Lets a screen hide what a read-only token cannot do. `validateToken` does not say.
    tags: [Auth]
    x-origin: kit
    x-retry-safe: true
    security: [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    responses:
      "200": { $ref: responses.yaml#/AccessOfToken }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
