TokenHolder:
  description: The token's user and team.
  headers: &headers
    X-RateLimit-Limit: { $ref: ../common/headers.yaml#/RateLimitLimit }
    X-RateLimit-Remaining: { $ref: ../common/headers.yaml#/RateLimitRemaining }
    X-RateLimit-Reset: { $ref: ../common/headers.yaml#/RateLimitReset }
    X-Request-Id: { $ref: ../common/headers.yaml#/RequestId }
  content:
    application/json:
      schema: { $ref: schemas.yaml#/TokenValidation }
      examples:
        token_holder: { $ref: examples.yaml#/token_holder }
TokenRevoked:
  description: The token no longer works.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas.yaml#/Revocation }
      examples:
        revoked: { $ref: examples.yaml#/revoked }
AccessOfToken:
  description: What the token may do.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas.yaml#/TokenAccess }
      examples:
        token_access: { $ref: examples.yaml#/token_access }
