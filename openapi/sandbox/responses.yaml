CurrentSettings:
  description: The switches as they now stand.
  content:
    application/json:
      schema: { $ref: schemas/state.yaml#/Settings }
      examples:
        defaults:
          value: { mcpServersEnabled: true, secretsAvailable: true, destinationPolicyAvailable: true, rateLimit: null }
ControlRefused:
  description: The request is malformed. Nothing was changed.
  content:
    application/json:
      schema: { $ref: schemas/state.yaml#/ControlError }
      examples:
        wrong_type:
          summary: A field failed validation
          value: { error: secretsAvailable must be a boolean }
