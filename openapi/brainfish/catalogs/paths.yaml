/v1/catalogs:
  get:
    operationId: listCatalogs
    summary: List catalogs
    description: Gives a page of the team's catalogs, oldest first.
    tags: [Catalogs]
    x-origin: vendor
    x-mcp-tool: brainfish_list_catalogs
    x-retry-safe: true
    x-example-parameters:
      catalogs: { limit: 25 }
      catalogs_empty: { status: failed }
      catalogs_second_page: { offset: 1, limit: 1 }
    x-paging: { offset: offset, limit: limit, items: data, total: pagination.total, id: id }
    x-example-set-up:
      catalogs_second_page: [{ note: Make a second catalog, operationId: createCatalog }]
    security: &security [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    parameters:
      - $ref: parameters.yaml#/SourceFilter
      - $ref: parameters.yaml#/CatalogStatusFilter
      - $ref: ../common/parameters.yaml#/PageLimit
      - $ref: ../common/parameters.yaml#/PageOffset
    responses:
      "200": { $ref: responses.yaml#/Catalogs }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
  post:
    operationId: createCatalog
    summary: Create a catalog
    description: Makes an empty catalog, which a sync then fills. No operation deletes one.
    tags: [Catalogs]
    x-origin: vendor
    x-mcp-tool: brainfish_create_catalog
    x-retry-safe: false
    x-destructive: false
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/CatalogCreate }
          examples:
            catalog:
              value:
                name: Engineering handbook
                source: github
    responses:
      "200": { $ref: responses.yaml#/OneCatalog }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "409": { $ref: ../errors/responses.yaml#/SlugTaken }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/catalogs/{id}:
  parameters:
    - $ref: parameters.yaml#/CatalogId
  get:
    operationId: getCatalog
    summary: Get a catalog
    description: Gives the catalog with the number of files that it holds.
    tags: [Catalogs]
    x-origin: vendor
    x-mcp-tool: brainfish_get_catalog
    x-retry-safe: true
    security: *security
    responses:
      "200": { $ref: responses.yaml#/OneCatalog }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/catalogs/{id}/content:
  parameters:
    - $ref: parameters.yaml#/CatalogId
  post:
    operationId: syncCatalogContent
    summary: Replace a catalog's files
    description: |
      Replaces the whole set. A file that is left out is deleted for good, so never send the files in
      batches. If the request is repeated, the counts describe the repeat.
    tags: [Catalogs]
    x-origin: vendor
    x-mcp-tool: brainfish_sync_catalog_content
    x-max-body-bytes: 52428800 # 50 MB
    x-retry-safe: true
    x-destructive: true
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/CatalogSync }
          examples:
            synced:
              value:
                files:
                  - { url: updates/dark-mode, title: Dark mode, content: Choose a theme under **Appearance**. }
    responses:
      "200": { $ref: responses.yaml#/Synced }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
