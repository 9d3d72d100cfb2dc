collection:
  parameters:
    - $ref: ../parameters.yaml#/OrchestrationId
  get:
    operationId: listSecrets
    summary: List an orchestration's secret keys
    description: Gives the keys in order, and never a value.
    tags: [Secrets]
    x-origin: vendor
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The keys.
        content:
          application/json:
            schema: { $ref: ../schemas/secrets.yaml#/Secrets }
            examples:
              secrets: { $ref: ../examples.yaml#/secrets }
      "400": { $ref: ../responses.yaml#/InvalidValue }
      "401": { $ref: ../responses.yaml#/TokenRefused }
      "404": { $ref: ../responses.yaml#/OrchestrationNotFound }
      "422": { $ref: ../responses.yaml#/FieldsRefused }
      "500": { $ref: ../responses.yaml#/ServerFailed }
      "503": { $ref: ../responses.yaml#/TemporarilyUnavailable }
  patch:
    operationId: updateSecrets
    summary: Set and remove secrets
    description: |
      Removes first, then sets. Removing a secret that a server refers to is allowed, and turns its
      members' inherited read `degraded`. The reference server holds up to 256 an orchestration.
    tags: [Secrets]
    x-origin: vendor
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: ../schemas/secrets.yaml#/SecretsUpdate }
          examples:
            rotate:
              value:
                set: { TICKETS_TOKEN: a-new-value }
                remove: [OLD_TOKEN]
    responses:
      "200":
        description: The keys after the change.
        content:
          application/json:
            schema: { $ref: ../schemas/secrets.yaml#/Secrets }
            examples:
              secrets: { $ref: ../examples.yaml#/secrets }
      "400": { $ref: ../responses.yaml#/InvalidValue }
      "401": { $ref: ../responses.yaml#/TokenRefused }
      "403": { $ref: ../responses.yaml#/ScopeMissing }
      "404": { $ref: ../responses.yaml#/OrchestrationNotFound }
      "413": { $ref: ../responses.yaml#/BodyTooLarge }
      "415": { $ref: ../responses.yaml#/BodyNotJson }
      "422": { $ref: ../responses.yaml#/FieldsRefused }
      "500": { $ref: ../responses.yaml#/ServerFailed }
      "503": { $ref: ../responses.yaml#/TemporarilyUnavailable }
