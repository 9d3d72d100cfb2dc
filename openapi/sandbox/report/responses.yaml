CurrentReport:
  description: The report.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/TrafficReport }
      examples:
        misspelt:
          value:
            findings:
              - side: client
                kind: unknown-field
                operationId: listCollections
                field: limt
                message: limt is not a known query parameter. Did you mean limit?
                count: 1
            operations:
              - operationId: listCollections
                calls: 1
                seen: ["200"]
                unseen:
                  [401 authentication_required, 422 validation_failed, 429 rate_limit_exceeded, 500 internal_error]
