ControlRefused:
  description: The request is malformed. Nothing was changed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/ControlError }
      examples:
        wrong_type:
          summary: A field failed validation
          description: Nothing was changed. Correct the field that `error` names, and send the request again.
          x-provoke: [{ by: request, operationId: updateSettings, body: { secretsAvailable: "no" } }]
          value: { error: secretsAvailable must be a boolean }
