/v1/documents/search:
  post:
    operationId: searchDocuments
    summary: Search the knowledge base
    description: Finds published documents and catalog files, and gives the best passage of each. Drafts and templates are left out.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_search_documents
    x-retry-safe: true
    x-read-only: true
    security: &security [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SearchQuery }
          examples:
            hits:
              value:
                query: password reset
            hits_empty:
              value:
                query: zeppelin
    responses:
      "200": { $ref: responses.yaml#/Hits }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/documents:
  get:
    operationId: listDocuments
    summary: List documents
    description: Gives a page of documents, drafts included, without their text.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_list_documents
    x-retry-safe: true
    x-example-parameters:
      documents: { limit: 25 }
      documents_empty: { parentDocumentId: 00000000-0000-4000-8000-000000000699 }
      documents_second_page: { offset: 1, limit: 1 }
    x-paging: { offset: offset, limit: limit, items: data, total: pagination.total, id: id }
    security: *security
    parameters:
      - $ref: parameters.yaml#/CollectionFilter
      - $ref: parameters.yaml#/ParentFilter
      - $ref: parameters.yaml#/TemplateFilter
      - $ref: parameters.yaml#/DocumentSort
      - $ref: ../common/parameters.yaml#/SortDirection
      - $ref: ../common/parameters.yaml#/PageLimit
      - $ref: ../common/parameters.yaml#/PageOffset
    responses:
      "200": { $ref: responses.yaml#/Documents }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  post:
    operationId: createDocument
    summary: Create a document
    description: It is a draft unless `publish` is true. Documents nest up to 32 levels deep.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_create_document
    x-retry-safe: false
    x-destructive: false
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/DocumentCreate }
          examples:
            document:
              value:
                collectionId: 00000000-0000-4000-8000-000000000501
                title: Print a report
                text: Open the report and choose **Print**.
                publish: true
    responses:
      "200": { $ref: responses.yaml#/OneDocument }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/documents/{id}:
  parameters:
    - $ref: parameters.yaml#/DocumentKey
  get:
    operationId: getDocument
    summary: Get a document
    description: Gives the document with its whole text, by UUID or slug.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_get_document
    x-retry-safe: true
    security: *security
    responses:
      "200": { $ref: responses.yaml#/OneDocument }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  put:
    operationId: updateDocument
    summary: Change a document
    description: Changes the given fields at once, with no review. `text` replaces all of the content.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_update_document
    x-retry-safe: true
    x-destructive: true
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/DocumentUpdate }
          examples:
            document:
              value:
                title: Reset a forgotten password
    responses:
      "200": { $ref: responses.yaml#/OneDocument }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  delete:
    operationId: deleteDocument
    summary: Delete a document
    description: Its children go with it. It can be restored, unless `permanent` is true, which cannot be undone.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_delete_document
    x-retry-safe: false
    x-destructive: true
    security: *security
    parameters:
      - $ref: parameters.yaml#/PermanentDelete
    responses:
      "200": { $ref: ../common/responses.yaml#/Deleted }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/documents/{id}/move:
  parameters:
    - $ref: parameters.yaml#/DocumentKey
  post:
    operationId: moveDocument
    summary: Move a document
    description: |
      Puts it at the top of a collection, or under a document there. Its children follow. It cannot move under
      itself or one of its descendants.
    tags: [Documents]
    x-origin: vendor
    x-mcp-tool: brainfish_move_document
    x-retry-safe: true
    x-destructive: false
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/DocumentMove }
          examples:
            moved:
              value:
                collectionId: 00000000-0000-4000-8000-000000000501
                index: 0
    responses:
      "200": { $ref: responses.yaml#/Moved }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/documents/{id}/restore:
  parameters:
    - $ref: parameters.yaml#/DocumentKey
  post:
    operationId: restoreDocument
    summary: Restore a deleted document
    description: Brings it back with the children that were deleted with it. A document that is not deleted stays as it is.
    tags: [Documents]
    x-origin: kit
    x-retry-safe: true
    x-destructive: false
    x-example-set-up:
      document:
        [
          {
            note: Delete the document,
            operationId: deleteDocument,
            parameters: { id: 00000000-0000-4000-8000-000000000601 },
          },
        ]
    security: *security
    responses:
      "200": { $ref: responses.yaml#/OneDocument }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "409": { $ref: ../errors/responses.yaml#/ParentDeleted }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
