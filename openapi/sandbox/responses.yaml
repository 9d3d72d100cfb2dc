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
CurrentClock:
  description: The clock as it now stands.
  content:
    application/json:
      schema: { $ref: schemas/clock.yaml#/Clock }
      examples:
        frozen:
          value:
            now: "2030-01-01T00:00:00.000Z"
            frozen: true
CurrentFaults:
  description: The faults as they now stand.
  content:
    application/json:
      schema: { $ref: schemas/faults.yaml#/FaultList }
      examples:
        one:
          value:
            faults: [{ operationId: searchDocuments, code: rate_limit_exceeded, times: 1 }]
RecentRequests:
  description: The requests.
  content:
    application/json:
      schema: { $ref: schemas/journal.yaml#/Journal }
      examples:
        refused:
          value:
            requests:
              - time: "2030-01-01T00:00:00.000Z"
                method: POST
                path: /v2/orchestrations/00000000-0000-4000-8000-000000000101/mcp-servers
                operationId: createMcpServer
                status: 400
                durationMs: 1.2
                headers: { authorization: "[redacted]", content-type: application/json }
                body: { name: wiki, env: { API_KEY: "[redacted]" } }
                refusal: "transport_required: url or command is required"
