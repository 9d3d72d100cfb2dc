/sandbox/reset:
  post:
    operationId: resetSandbox
    summary: Go back to the seed
    description: |
      Restores the data, the settings and the clock, and clears the faults, the journal and the rate counters. A request
      that is under way either finishes first or has its connection dropped, so nothing of it lands afterwards.
    tags: [State]
    x-origin: kit
    x-retry-safe: true
    security: []
    requestBody:
      content:
        application/json:
          schema: { $ref: schemas.yaml#/NoArguments }
          examples:
            empty: { value: {} }
    responses:
      "204": { description: The sandbox is as it was at the start. }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }

/sandbox/settings:
  get:
    operationId: getSettings
    summary: Read the switches
    description: Lets a test put them back as it found them.
    tags: [State]
    x-origin: kit
    x-retry-safe: true
    security: []
    responses:
      "200": { $ref: responses.yaml#/CurrentSettings }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
  patch:
    operationId: updateSettings
    summary: Change the switches
    description: A switch that is left out keeps its value.
    tags: [State]
    x-origin: kit
    x-retry-safe: true
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SettingsUpdate }
          examples:
            secrets_outage: { value: { secretsAvailable: false } }
    responses:
      "200": { $ref: responses.yaml#/CurrentSettings }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }

/sandbox/tokens:
  post:
    operationId: createThrowawayToken
    summary: Make a token to revoke
    description: Gives a new Brainfish token of a team that has no data, for a test of `revokeToken`.
    tags: [State]
    x-origin: kit
    x-retry-safe: true
    security: []
    requestBody:
      content:
        application/json:
          schema: { $ref: schemas.yaml#/NoArguments }
          examples:
            empty: { value: {} }
    responses:
      "201": { $ref: responses.yaml#/NewThrowawayToken }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
