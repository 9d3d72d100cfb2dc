BrainfishErrorCode:
  type: string
  enum:
    - authentication_required
    - forbidden
    - not_found
    - conflict
    - validation_failed
    - unprocessable_entity
    - rate_limit_exceeded
    - internal_error
BrainfishError:
  type: object
  description: The vendor does not promise `timestamp` or `requestId`. The reference server sends both.
  required: [error, message]
  properties:
    error: { $ref: "#/BrainfishErrorCode" }
    message: { type: string, minLength: 1 }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
    requestId: { type: string, minLength: 1, description: Identifies the request in the server's log. }
    details: &details { type: object, additionalProperties: true, description: From the vendor only. }
    validationErrors:
      type: array
      description: |
        One entry for each bad field. The reference server lists up to 1,000, and only the first for a body of more
        than 500 values.
      items:
        type: object
        required: [field, message, code]
        properties:
          field: { type: string, description: "Such as `limit` or `files[2].title`." }
          message: { type: string }
          code: { type: string }
RateLimitError:
  type: object
  required: [error, message]
  properties:
    error: { type: string, enum: [rate_limit_exceeded] }
    message: { type: string, minLength: 1 }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
    requestId: { type: string, minLength: 1 }
    details: *details
