authentication_required:
  summary: A credential is missing or not valid
  description: "Send a live API token in `Authorization: Bearer TOKEN`, and check it with `validateToken`. `generateAnswer`, and follow-ups to its conversations, also need an `agent-key` header with a key of the same team."
  x-provoke:
    - { by: no-token, operationId: listCollections }
    - { by: unknown-token, token: bf_api_not_a_real_token }
  value:
    error: authentication_required
    message: Missing or invalid API token
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
forbidden:
  summary: The token cannot write
  description: "Send a token that has the `write` scope in `Authorization`. On the reference server, `brainkit token create` makes one. The token that you sent can still read."
  x-provoke: [{ by: read-only-token, operationId: createCollection, token: bf_api_demo_readonly }]
  value:
    error: forbidden
    message: This token is read-only
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
not_found:
  summary: No such object
  description: "It does not exist, it was deleted, or it belongs to another team. `message` says which kind of object. Find its id with the same token, from `listDocuments`, `listCollections`, `listCatalogs`, `listSuggestions` or `searchSessions`."
  x-provoke: [{ by: unknown-id, operationId: getDocument, parameters: { id: none } }]
  value:
    error: not_found
    message: Document not found
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
duplicate_task:
  summary: The same content was sent within five minutes
  description: "The first call was taken, so keep the `task_id` that it gave. On the reference server, `getTask` follows it. To send the same `content` again, wait five minutes."
  x-provoke:
    - by: set-up
      operationId: generateArticleSuggestion
      calls: [{ note: Send the content a first time, operationId: generateArticleSuggestion }]
  value:
    error: conflict
    message: The same content was submitted less than five minutes ago
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
slug_taken:
  summary: The slug is taken
  description: "Find the catalog that has it with `listCatalogs`, and fill that one with `syncCatalogContent`. Or send another `slug`."
  x-provoke:
    - { by: request, operationId: createCatalog, body: { name: Updates, source: cms, slug: product-updates } }
  value:
    error: conflict
    message: A catalog with this slug already exists
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
review_conflict:
  summary: The suggestion no longer applies
  description: "It was already reviewed, it or its document has changed since it was read, or a later edit is in the way. Call `getSuggestionReview` to see what it does now, and send that review's `fingerprint` with the accept."
  x-provoke:
    - by: set-up
      operationId: acceptSuggestion
      calls:
        - { note: Make a suggestion, operationId: suggestDocumentChanges, keep: { suggestionId: data.id } }
        - { note: Reject it, operationId: rejectSuggestion }
  value:
    error: conflict
    message: The suggestion has already been reviewed
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
parent_deleted:
  summary: The parent is deleted
  description: "Call `restoreDocument` on the parent, which brings its children back."
  x-provoke:
    - by: set-up
      operationId: restoreDocument
      calls:
        - note: Give a document a child
          operationId: createDocument
          body:
            title: Reset it on a phone
            collectionId: 00000000-0000-4000-8000-000000000501
            parentDocumentId: 00000000-0000-4000-8000-000000000601
          keep: { id: data.id }
        - note: Delete the parent, and the child with it
          operationId: deleteDocument
          parameters: { id: 00000000-0000-4000-8000-000000000601 }
  value:
    error: conflict
    message: The document's parent is deleted
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
validation_failed:
  summary: A field failed validation
  description: "Nothing was changed. Each entry of `validationErrors` names a `field`, and its `message` says what is wrong. Correct them all, and send the request again."
  x-provoke:
    - { by: request, operationId: searchDocuments, body: { query: password, limit: 26 } }
    - { by: malformed-request }
  value:
    error: validation_failed
    message: limit must be at most 25
    validationErrors: [{ field: limit, message: must be at most 25, code: maximum }]
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
last_collection:
  summary: It is the last collection
  description: "A team keeps at least one. Call `createCollection` first, and then delete this one."
  x-provoke:
    - by: request
      operationId: deleteCollection
      token: bf_api_demo_outsider
      parameters: { id: 00000000-0000-4000-8000-000000000599 }
  value:
    error: validation_failed
    message: id is the team's last collection
    validationErrors: [{ field: id, message: is the team's last collection, code: last_collection }]
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
payload_too_large:
  summary: The body is too large
  description: "The reference server takes 50 MB for `syncCatalogContent`, and 2 MB otherwise. Split a long text into several documents. Split a large sync into several catalogs, because each sync removes the files that it leaves out."
  x-provoke: [{ by: oversized-body }]
  value:
    error: validation_failed
    message: Request body is larger than 2 MB
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
payload_not_json:
  summary: The body is not JSON
  description: "Send `Content-Type: application/json`, in UTF-8."
  x-provoke: [{ by: wrong-content-type, operationId: searchDocuments }]
  value:
    error: validation_failed
    message: Content-Type must be application/json
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
unprocessable_entity:
  summary: The conversation has no answer yet
  description: "Call `generateAnswer` or `generateUserAnswer` with this `conversationId`, and read the stream to its `end` event. Then ask for follow-ups again."
  x-provoke:
    - by: set-up
      operationId: generateFollowUps
      calls:
        - note: The demo data has this question twice, and the older answer broke off
          operationId: searchSessions
          body: { query: import tasks from Excel }
          keep: { conversationId: "data[1].id" }
  value:
    error: unprocessable_entity
    message: The conversation has no completed answer yet
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
rate_limit_exceeded:
  summary: The rate limit is spent
  description: "Nothing was done. Wait for as many seconds as the `Retry-After` header gives, and repeat the request. Without that header, wait until the Unix time in `X-RateLimit-Reset`. To stay under the limit, slow down as `X-RateLimit-Remaining` nears 0."
  x-provoke:
    - by: set-up
      operationId: listCollections
      calls:
        - { note: Allow one request a minute, operationId: updateSettings, body: { rateLimit: 1 } }
        - { note: Spend it, operationId: validateToken }
  value:
    error: rate_limit_exceeded
    message: The limit of 25 requests a minute is spent
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
internal_error:
  summary: The server failed
  description: "Repeat a read. A write may or may not have been applied, so read the object first, for example with `getDocument` or `listDocuments`, and repeat the write only if the change is missing. Quote the body's `requestId` when you report it."
  x-provoke: [{ by: fault }]
  value:
    error: internal_error
    message: Internal Server Error
    timestamp: "2026-01-05T09:00:00.000Z"
    requestId: req_0001
