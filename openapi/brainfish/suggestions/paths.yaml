/v1/documents/{documentId}/suggestions:
  parameters:
    - $ref: parameters.yaml#/TargetDocumentKey
  post:
    operationId: suggestDocumentChanges
    summary: Suggest a change to a document
    description: Queues the change for review, and leaves the document as it is.
    tags: [Suggestions]
    x-origin: kit
    x-mcp-tool: brainfish_suggest_document_changes
    x-retry-safe: false
    x-destructive: false
    security: &security [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/ChangeSuggestionCreate }
          examples:
            suggestion:
              value:
                text: Choose **Forgot password** on the sign-in page. The link lasts an hour.
                reason: Customers ask how long the link lasts
    responses:
      "200": { $ref: responses.yaml#/OneSuggestion }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/documents/{baseDocumentId}/suggestions/new:
  parameters:
    - $ref: parameters.yaml#/BaseDocumentKey
  post:
    operationId: suggestNewDocument
    summary: Suggest a new document
    description: Queues the document for review. Nothing is created until it is accepted.
    tags: [Suggestions]
    x-origin: kit
    x-mcp-tool: brainfish_suggest_new_document
    x-retry-safe: false
    x-destructive: false
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/DocumentSuggestionCreate }
          examples:
            suggestion:
              value:
                title: Sign in with a passkey
                text: Add a passkey under **Security**.
    responses:
      "200": { $ref: responses.yaml#/OneSuggestion }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/documents/suggestions/{suggestionId}:
  parameters:
    - $ref: parameters.yaml#/SuggestionId
  put:
    operationId: updateSuggestion
    summary: Change a pending suggestion
    description: Changes the given fields. A suggestion that has been reviewed cannot change.
    tags: [Suggestions]
    x-origin: kit
    x-mcp-tool: brainfish_update_suggestion
    x-retry-safe: true
    x-destructive: true
    x-example-set-up:
      suggestion:
        - &suggest { note: Make a suggestion, operationId: suggestDocumentChanges, keep: { suggestionId: data.id } }
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SuggestionUpdate }
          examples:
            suggestion:
              value:
                reason: Asked in three tickets this week
    responses:
      "200": { $ref: responses.yaml#/OneSuggestion }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "409": { $ref: ../errors/responses.yaml#/ReviewConflict }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/documents/suggestion:
  post:
    operationId: generateArticleSuggestion
    summary: Draw articles from content
    description: |
      Queues a task that writes drafts or suggests changes, and gives its `task_id`. The same `content` is
      refused for five minutes.
    tags: [Suggestions]
    x-origin: vendor
    x-mcp-tool: brainfish_generate_article_suggestion
    x-retry-safe: false
    x-destructive: false
    security: *security
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/TaskCreate }
          examples:
            task_receipt:
              value:
                content: The password reset link also works in the mobile app.
    responses:
      "200": { $ref: responses.yaml#/TaskQueued }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "409": { $ref: ../errors/responses.yaml#/DuplicateTask }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/tasks/{task_id}:
  parameters:
    - $ref: parameters.yaml#/TaskId
  get:
    operationId: getTask
    summary: Follow a task
    description: Gives its state and, once it has completed, what it made.
    tags: [Suggestions]
    x-origin: kit
    x-retry-safe: true
    x-example-set-up:
      task: [{ note: Start a task, operationId: generateArticleSuggestion, keep: { task_id: data.task_id } }]
    security: *security
    responses:
      "200": { $ref: responses.yaml#/OneTask }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/suggestions:
  get:
    operationId: listSuggestions
    summary: List the review queue
    description: |
      Gives a page of suggestions. Changes to a deleted document are left out. A page that would hold more than
      8 MB of text is refused: lower `limit`, or set `excerpts`.
    tags: [Suggestions]
    x-origin: kit
    x-retry-safe: true
    x-example-parameters:
      suggestions: { limit: 25 }
      suggestions_empty: { status: rejected }
      suggestions_second_page: { offset: 1, limit: 1 }
    x-paging: { offset: offset, limit: limit, items: data, total: pagination.total, id: id }
    x-example-set-up:
      suggestions:
        - &queue { note: Make a suggestion, operationId: suggestDocumentChanges }
      suggestions_second_page: [*queue, { note: Make a second, operationId: suggestNewDocument }]
    security: *security
    parameters:
      - $ref: parameters.yaml#/SuggestionStatusFilter
      - $ref: parameters.yaml#/DocumentFilter
      - $ref: parameters.yaml#/SuggestionOrder
      - $ref: parameters.yaml#/SuggestionExcerpts
      - $ref: ../common/parameters.yaml#/PageLimit
      - $ref: ../common/parameters.yaml#/PageOffset
    responses:
      "200": { $ref: responses.yaml#/Suggestions }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/suggestions/{suggestionId}/review:
  parameters:
    - $ref: parameters.yaml#/SuggestionId
  get:
    operationId: getSuggestionReview
    summary: See what a suggestion does
    description: |
      Gives the document before and after it. Send the `fingerprint` with an accept, and the accept does exactly
      what this review says, or is refused.
    tags: [Suggestions]
    x-origin: kit
    x-retry-safe: true
    x-example-set-up:
      suggestion_review: [*suggest]
    security: *security
    responses:
      "200": { $ref: responses.yaml#/OneSuggestionReview }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/suggestions/{suggestionId}/accept:
  parameters:
    - $ref: parameters.yaml#/SuggestionId
  post:
    operationId: acceptSuggestion
    summary: Accept a suggestion
    description: |
      Applies a change, or creates the new document, which is published if its base is. A change is merged with
      later edits to other lines, and is refused when they overlap, unless `force` is true. A document may not pass 2 MB.

      If a new document's base or collection has been deleted, it becomes a draft. If its collection is gone, it
      goes into the team's first.
    tags: [Suggestions]
    x-origin: kit
    x-retry-safe: false
    x-destructive: true
    x-example-set-up:
      suggestion: [*suggest]
    security: *security
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SuggestionAcceptance }
          examples:
            suggestion:
              value:
                force: false
    responses:
      "200": { $ref: responses.yaml#/OneSuggestion }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "409": { $ref: ../errors/responses.yaml#/ReviewConflict }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/suggestions/{suggestionId}/reject:
  parameters:
    - $ref: parameters.yaml#/SuggestionId
  post:
    operationId: rejectSuggestion
    summary: Reject a suggestion
    description: Takes it out of the queue, and changes no document. `undoSuggestion` brings it back.
    tags: [Suggestions]
    x-origin: kit
    x-retry-safe: false
    x-destructive: false
    x-example-set-up:
      suggestion: [*suggest]
    security: *security
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SuggestionDecision }
          examples:
            suggestion:
              value:
                suggestionRevision: 1
    responses:
      "200": { $ref: responses.yaml#/OneSuggestion }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "409": { $ref: ../errors/responses.yaml#/ReviewConflict }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/kit/suggestions/{suggestionId}/undo:
  parameters:
    - $ref: parameters.yaml#/SuggestionId
  post:
    operationId: undoSuggestion
    summary: Undo an accept or a rejection
    description: |
      Returns the suggestion to the queue. If it was accepted, this puts back what a change replaced, or soft-deletes
      the new document. Later edits are kept. It is refused when one of them is in the way.

      A new document that has been edited or has children is not deleted, and the undo is refused. Accepting again
      reuses that document, unless it was restored, changed and deleted again. After a refused undo of a change,
      `getSuggestionReview` still gives the old text.
    tags: [Suggestions]
    x-origin: kit
    x-retry-safe: false
    x-destructive: true
    x-example-set-up:
      suggestion: [*suggest, { note: Accept it, operationId: acceptSuggestion }]
    security: *security
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: schemas.yaml#/SuggestionDecision }
          examples:
            suggestion:
              value:
                suggestionRevision: 2
    responses:
      "200": { $ref: responses.yaml#/OneSuggestion }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "403": { $ref: ../errors/responses.yaml#/ReadOnlyToken }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "409": { $ref: ../errors/responses.yaml#/ReviewConflict }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
