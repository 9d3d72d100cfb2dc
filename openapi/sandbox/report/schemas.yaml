Finding:
  type: object
  description: One mistake, however often it was made. It holds names, and never a value.
  additionalProperties: false
  required: [side, kind, operationId, field, message, count]
  properties:
    side: { type: string, enum: [client, server], description: A sandbox finds only the client's mistakes. }
    kind:
      type: string
      description: A sandbox finds the first six. The fault sweep also finds the next five, and `brainkit check` the last two.
      enum:
        - invalid-request
        - unknown-field
        - unknown-route
        - not-the-vendors
        - early-retry
        - pointless-retry
        - duplicate-write
        - lost-write
        - partial-result
        - hang
        - leak
        - drift
    operationId: { type: [string, "null"], description: Null if no one operation is at fault. }
    field:
      type: [string, "null"]
      description: Such as `files[].url`, with `*` for a key that may be a user's text. Null if no one field is at fault.
    message: { type: string }
    count: { type: integer }
OperationCoverage:
  type: object
  description: An outcome is a status, with its code if it has one, as in `429 rate_limit_exceeded`.
  additionalProperties: false
  required: [operationId, calls, seen, unseen]
  properties:
    operationId: { type: string }
    calls: { type: integer }
    seen: { type: array, items: { type: string }, description: The outcomes that the app has met. }
    unseen: { type: array, items: { type: string }, description: The outcomes in the spec that it has never met. }
TrafficReport:
  type: object
  additionalProperties: false
  required: [findings, operations]
  properties:
    findings:
      type: array
      description: Up to 200 of a kind are listed, and one more counts the rest.
      items: { $ref: "#/Finding" }
    operations:
      type: array
      description: Only the operations that the app has called.
      items: { $ref: "#/OperationCoverage" }
