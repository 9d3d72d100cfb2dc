/sandbox/requests:
  get:
    operationId: listRequests
    summary: Read the journal
    description: |
      Gives the last 1,000 requests to the two APIs, in the order they ended. An MCP tool call shows as its
      operation. If the journal passes 48 MB, its oldest entries are dropped early.
    tags: [Journal]
    x-origin: kit
    x-retry-safe: true
    security: []
    parameters:
      - name: operationId
        in: query
        description: List this operation only.
        allowReserved: true
        schema: { type: string, maxLength: 100 }
    responses:
      "200": { $ref: responses.yaml#/RecentRequests }
      "400": { $ref: ../errors/responses.yaml#/ControlRefused }
