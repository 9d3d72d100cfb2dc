/v2/kit/caller:
  get:
    operationId: getCaller
    summary: Get the token's group and access
    description: Gives the `group_id` that a new orchestration needs, and whether the token may write. Needs a user's credential.
    tags: [Caller]
    x-origin: kit
    x-retry-safe: true
    security: [{ brainbaseToken: [] }]
    parameters:
      - name: group_id
        in: query
        description: The group that the token is expected to be in. A token of another group then gets 404.
        allowReserved: true
        schema: { type: string, format: uuid }
        example: 00000000-0000-4000-8000-000000000001
    responses:
      "200":
        description: The caller.
        content:
          application/json:
            schema: { $ref: schemas.yaml#/Caller }
            examples:
              caller:
                value: { group_id: 00000000-0000-4000-8000-000000000001, group_name: Demo group, can_write: true }
      "400": { $ref: ../errors/responses.yaml#/InvalidValue }
      "401": { $ref: ../errors/responses.yaml#/TokenRefused }
      "404": { $ref: ../errors/responses.yaml#/GroupNotFound }
      "500": { $ref: ../errors/responses.yaml#/ServerFailed }
      "503": { $ref: ../errors/responses.yaml#/OriginUnavailable }
