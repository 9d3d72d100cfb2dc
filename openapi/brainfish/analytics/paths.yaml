/v1/analytics/threads:
  post:
    operationId: getAnalyticsThreads
    summary: List conversations with their outcomes
    description: |
      Gives a page of the conversations that began in a range of time, newest first, each with its first question
      and how it ended. A thread must pass every filter that is sent, and an empty list is no filter.
    tags: [Analytics]
    x-origin: vendor
    x-mcp-tool: brainfish_get_analytics_threads
    x-retry-safe: true
    x-read-only: true
    x-millisecond-fields: [dateRange.from, dateRange.to]
    x-paging: { offset: offset, limit: limit, items: data, total: pagination.total, id: id }
    security: [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/ThreadQuery }
          examples:
            first_page:
              value:
                dateRange: &untilYear2100 { from: 0, to: 4102444800000 }
                searchQuery: refund
                limit: 1
            second_page:
              value: { dateRange: *untilYear2100, searchQuery: refund, limit: 1, offset: 1 }
            empty:
              value: { dateRange: { from: 0, to: 86400000 } }
    responses:
      "200": { $ref: responses.yaml#/Threads }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
