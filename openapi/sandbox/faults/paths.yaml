/sandbox/faults:
  get:
    operationId: listFaults
    summary: List the faults
    description: Gives the faults that have requests left to hit.
    tags: [Faults]
    x-origin: kit
    x-retry-safe: true
    security: []
    responses:
      "200": { $ref: responses.yaml#/CurrentFaults }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
  post:
    operationId: addFault
    summary: Add a fault
    description: |
      It hits the operation's next authenticated requests, MCP tool calls included. A request gets the earliest
      fault that matches it. A sandbox holds up to 1,000 faults, of at most 1 MB each and 8 MB in all.
    tags: [Faults]
    x-origin: kit
    x-retry-safe: false
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/Fault }
          examples:
            error: { value: { operationId: searchDocuments, code: rate_limit_exceeded, times: 1 } }
            lost_answer: { value: { operationId: createMcpServer, drop: after, times: 1 } }
            second_page: { value: { operationId: listDocuments, match: { offset: 25 }, gateway: 502 } }
            slow_stream: { value: { operationId: generateAnswer, chunkDelayMs: 500 } }
            scripted:
              value: { operationId: listAgents, respond: { status: 404, body: { detail: Group not found } } }
    responses:
      "201": { $ref: responses.yaml#/CurrentFaults }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
  delete:
    operationId: clearFaults
    summary: Clear the faults
    description: Every operation behaves normally again.
    tags: [Faults]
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
      "204": { description: There are no faults. }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }

/sandbox/faults/last:
  delete:
    operationId: removeLastFault
    summary: Take back the last fault
    description: Removes the last fault of the list, if there is one, and keeps the others.
    tags: [Faults]
    x-origin: kit
    x-retry-safe: false
    security: []
    requestBody:
      content:
        application/json:
          schema: { $ref: ../state/schemas.yaml#/NoArguments }
          examples:
            empty: { value: {} }
    responses:
      "204": { description: The fault is gone. }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
