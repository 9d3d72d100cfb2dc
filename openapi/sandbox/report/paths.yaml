/sandbox/report:
  get:
    operationId: getReport
    summary: Read the report
    description: |
      Lists what the app has sent wrongly, and which outcomes it has met for each operation that it has called. The report
      outlives resets. A request with the header `Brainkit-Set-Up: true` arranges a test's data, and is left out.
    tags: [Report]
    x-origin: kit
    x-retry-safe: true
    security: []
    responses:
      "200": { $ref: responses.yaml#/CurrentReport }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
  delete:
    operationId: clearReport
    summary: Clear the report
    description: Forgets every finding and every call. The data stays as it is.
    tags: [Report]
    x-origin: kit
    x-retry-safe: true
    security: []
    requestBody:
      content:
        application/json:
          schema: { $ref: ../state/schemas.yaml#/NoArguments }
          examples:
            empty: { value: {} }
    responses:
      "204": { description: The report is empty. }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
