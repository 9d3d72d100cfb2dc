/v2/orchestrations/{orchestration_id}/secrets:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
  get:
    operationId: listSecrets
    summary: List an orchestration's secret keys
    description: Gives the keys in order, and never a value.
    tags: [Secrets]
    x-origin: vendor
    x-retry-safe: true
    x-example-set-up:
      secrets_empty:
        - { note: Make a new orchestration, operationId: createOrchestration, keep: { orchestration_id: id } }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The keys.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Secrets }
            examples:
              secrets: { $ref: examples.yaml#/secrets }
              secrets_empty: { $ref: examples.yaml#/secrets_empty }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }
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
          schema: { $ref: schemas.yaml#/SecretsUpdate }
          examples:
            secrets:
              value:
                set: { TICKETS_TOKEN: a-new-value }
                remove: [OLD_TOKEN]
    responses:
      "200":
        description: The keys after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Secrets }
            examples:
              secrets: { $ref: examples.yaml#/secrets }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/WriteForbidden }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }

/v2/agents/{agent_id}/secrets/inherited:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  get:
    operationId: listInheritedSecrets
    summary: List the secrets that an agent inherits
    description: |
      Gives names, and never a value. An agent's own secret wins over an inherited one of the same key, which is
      still listed. Needs a session or a user's PAT: a resource-scoped PAT gets 404.
    tags: [Secrets]
    x-origin: vendor
    x-retry-safe: true
    x-example-parameters:
      inherited_secrets_conflict: { agent_id: 00000000-0000-4000-8000-000000000203 }
      inherited_secrets_none: { agent_id: 00000000-0000-4000-8000-000000000204 }
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The keys, and where each comes from.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/InheritedSecrets }
            examples:
              inherited_secrets: { $ref: examples.yaml#/inherited_secrets }
              inherited_secrets_conflict: { $ref: examples.yaml#/inherited_secrets_conflict }
              inherited_secrets_none: { $ref: examples.yaml#/inherited_secrets_none }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/CredentialRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "422": { $ref: ../errors/responses.yaml#/FieldsRefused }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/TemporarilyUnavailable }

/v2/kit/orchestrations/{orchestration_id}/secrets:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
  post:
    operationId: addSecrets
    summary: Add secrets, and overwrite none
    description: Adds them all, or none if one of the keys exists.
    tags: [Secrets]
    x-origin: kit
    x-retry-safe: false
    security: [{ brainbaseToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SecretsAddition }
          examples:
            secrets:
              value:
                set: { WIKI_TOKEN: a-first-value }
    responses:
      "200":
        description: The keys after the change.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Secrets }
            examples:
              secrets: { $ref: examples.yaml#/secrets }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "403": { $ref: ../errors/responses.yaml#/ScopeMissing }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "409": { $ref: ../errors/responses.yaml#/SecretExists }
      "413": { $ref: ../errors/responses.yaml#/BodyTooLarge }
      "415": { $ref: ../errors/responses.yaml#/BodyNotJson }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/orchestrations/{orchestration_id}/secret-references:
  parameters:
    - $ref: ../common/parameters.yaml#/OrchestrationId
  get:
    operationId: listSecretReferences
    summary: List the secrets that each server refers to
    description: |
      Gives every reference in a server's `env` and headers, where `env_refs` and `headers_refs` give a value's first.
      It also says which values are empty. It gives no value.
    tags: [Secrets]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The servers that have `env` or headers, by name.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/ReferringServers }
            examples:
              references: { $ref: examples.yaml#/references }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/OrchestrationNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }

/v2/kit/agents/{agent_id}/secret-references:
  parameters:
    - $ref: ../common/parameters.yaml#/AgentId
  get:
    operationId: listAgentSecretReferences
    summary: List the secrets that an agent's own servers refer to
    description: Does for an agent's own servers what `listSecretReferences` does for an orchestration's. Needs a user's credential.
    tags: [Secrets]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    responses:
      "200":
        description: The agent's own servers that have `env` or headers.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/ReferringServers }
            examples:
              agent_references: { $ref: examples.yaml#/agent_references }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/AgentNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
