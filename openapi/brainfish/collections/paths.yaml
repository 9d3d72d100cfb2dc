/v1/collections:
  get:
    operationId: listCollections
    summary: List collections
    description: Gives a page of the team's collections.
    tags: [Collections]
    x-origin: vendor
    x-mcp-tool: brainfish_list_collections
    x-retry-safe: true
    x-example-parameters:
      collections: { limit: 25 }
      collections_empty: { limit: 25 }
      collections_second_page: { offset: 1, limit: 1 }
    x-paging: { offset: offset, limit: limit, items: data, total: pagination.total, id: id }
    x-example-set-up:
      collections_empty:
        - { note: Get a token of an empty team, operationId: createThrowawayToken, keep: { token: token } }
    security: &security [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    parameters:
      - $ref: parameters.yaml#/CollectionSort
      - $ref: ../common/parameters.yaml#/SortDirection
      - $ref: ../common/parameters.yaml#/PageLimit
      - $ref: ../common/parameters.yaml#/PageOffset
    responses:
      "200": { $ref: responses.yaml#/Collections }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  post:
    operationId: createCollection
    summary: Create a collection
    description: Makes an empty collection for documents.
    tags: [Collections]
    x-origin: vendor
    x-mcp-tool: brainfish_create_collection
    x-retry-safe: false
    x-destructive: false
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/CollectionCreate }
          examples:
            collection:
              value:
                name: Release notes
                color: "#16A34A"
    responses:
      "200": { $ref: responses.yaml#/OneCollection }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/collections/{id}:
  parameters:
    - $ref: parameters.yaml#/CollectionKey
  get:
    operationId: getCollection
    summary: Get a collection
    description: Gives the collection's settings, without its documents.
    tags: [Collections]
    x-origin: vendor
    x-mcp-tool: brainfish_get_collection
    x-retry-safe: true
    security: *security
    responses:
      "200": { $ref: responses.yaml#/OneCollection }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  put:
    operationId: updateCollection
    summary: Change a collection
    description: Changes the given fields, and keeps the rest.
    tags: [Collections]
    x-origin: vendor
    x-mcp-tool: brainfish_update_collection
    x-retry-safe: true
    x-destructive: true
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/CollectionUpdate }
          examples:
            collection:
              value:
                description: Plans, invoices and refunds
    responses:
      "200": { $ref: responses.yaml#/OneCollection }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  delete:
    operationId: deleteCollection
    summary: Delete a collection
    description: Deletes every document in it too, and cannot be undone. A team's last collection cannot be deleted.
    tags: [Collections]
    x-origin: vendor
    x-mcp-tool: brainfish_delete_collection
    x-retry-safe: false
    x-destructive: true
    security: *security
    responses:
      "200": { $ref: ../common/responses.yaml#/Deleted }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/LastCollection }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
