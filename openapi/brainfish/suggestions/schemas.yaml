ChangeSuggestionCreate:
  type: object
  required: [text]
  properties:
    text:
      {
        $ref: ../common/schemas.yaml#/StoredText,
        description: "The whole content that the document should have, in Markdown.",
      }
    title: { $ref: ../common/schemas.yaml#/StoredText, description: "The title that it should have." }
    reason: { $ref: ../common/schemas.yaml#/StoredText, description: "Why it should change.", default: "" }
    source: { $ref: ../common/schemas.yaml#/StoredText, description: "What made the suggestion.", default: mcp_client }
    sourceId:
      {
        $ref: ../common/schemas.yaml#/StoredText,
        description: "A reference in that source, such as a ticket's number.",
      }
DocumentSuggestionCreate:
  type: object
  required: [title, text]
  properties:
    title: { $ref: ../common/schemas.yaml#/StoredText, description: "The new document's title." }
    text: { $ref: ../common/schemas.yaml#/StoredText, description: "Its content, in Markdown." }
    reason:
      { $ref: ../common/schemas.yaml#/StoredText, description: "Why it is needed. Made from the title when left out." }
    source: { $ref: ../common/schemas.yaml#/StoredText, description: "What made the suggestion.", default: mcp_client }
    collectionId: { type: string, description: Its collection. The base document's when left out. }
SuggestionUpdate:
  type: object
  properties:
    title: { $ref: ../common/schemas.yaml#/StoredText, description: "The suggested title." }
    text: { $ref: ../common/schemas.yaml#/StoredText, description: "The suggested content, in Markdown." }
    reason: { $ref: ../common/schemas.yaml#/StoredText, description: "Why it is suggested." }
ReadSuggestionRevision:
  type: integer
  minimum: 1
  description: The suggestion's `revision` that was read. The request is refused if it has another now.
SuggestionDecision:
  type: object
  properties:
    suggestionRevision: { $ref: "#/ReadSuggestionRevision" }
SuggestionAcceptance:
  type: object
  properties:
    force: { type: boolean, description: Overwrite edits that were made to the document after the suggestion. }
    suggestionRevision: { $ref: "#/ReadSuggestionRevision" }
    documentRevision:
      type: integer
      minimum: 1
      description: The document's `revision` that was read. A change is refused if it has another now, even with `force`.
    fingerprint:
      type: string
      description: The review's `fingerprint`. The request is refused if accepting would now do anything else, even with `force`.
SuggestionStatus:
  type: string
  enum: [pending, accepted, rejected]
Suggestion:
  type: object
  required: [id, kind, status, revision, documentId, title, text, reason, source, createdAt, updatedAt]
  properties:
    id: { type: string, format: uuid }
    kind: { type: string, enum: [change, new_document] }
    status: { $ref: "#/SuggestionStatus" }
    revision:
      type: integer
      description: Rises with each edit, decision and undo, and when its result would become published or go on the site.
    documentId:
      type: [string, "null"]
      format: uuid
      description: The document to change, or a new document's base. Null when a new document has none, or it was deleted for good.
    baseRevision: { type: integer, description: The document's `revision` when the change was suggested. }
    collectionId:
      { type: string, format: uuid, description: Where a new document will go. Absent once that collection is deleted. }
    title: { type: string }
    text: { type: string }
    reason: { type: string }
    source: { type: string }
    sourceId: { type: string }
    resultDocumentId: { type: string, format: uuid, description: The document that accepting it changed or made. }
    createdAt: { $ref: ../common/schemas.yaml#/Timestamp }
    updatedAt: { $ref: ../common/schemas.yaml#/Timestamp }
SuggestionResult:
  type: object
  required: [data, timestamp]
  properties:
    data: { $ref: "#/Suggestion" }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
ReviewedContent:
  type: object
  required: [title, text]
  properties:
    title: { type: string }
    text: { type: string }
SuggestionReview:
  type: object
  required: [suggestion, after]
  properties:
    suggestion: { $ref: "#/Suggestion" }
    outcome:
      type: string
      enum: [applies, merges, conflict, too_large]
      description: |
        What accepting a pending suggestion would do. It `applies` as written, or `merges` with later edits. A
        `conflict` needs `force`. One that is `too_large` would take the document past 2 MB.
    documentRevision: { type: integer, description: The `revision` of the document that accepting would change. }
    isPublished: { type: boolean, description: Whether a pending suggestion's text would be published. }
    fingerprint:
      type: string
      description: Stands for all that accepting a pending suggestion would do. Send it with the accept.
    before:
      $ref: "#/ReviewedContent"
      description: |
        The document now. For an accepted change, the text that it replaced, and for a rejected one, the text that it
        was based on. Absent for a new document, unless an earlier accept made it and it has been restored.
    after:
      $ref: "#/ReviewedContent"
      description: What accepting would write, or wrote. For a `conflict`, what `force` would write.
SuggestionReviewResult:
  type: object
  required: [data, timestamp]
  properties:
    data: { $ref: "#/SuggestionReview" }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
SuggestionPage:
  type: object
  required: [data, pagination, timestamp]
  properties:
    data: { type: array, items: { $ref: "#/Suggestion" } }
    pagination: { $ref: ../common/schemas.yaml#/Pagination }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }

TaskCreate:
  type: object
  required: [content]
  properties:
    content:
      { $ref: ../common/schemas.yaml#/NonEmptyText, description: "The Markdown or transcript to draw articles from." }
    collection_id:
      { type: string, format: uuid, description: Where new articles go. The team's first collection when left out. }
    new_article:
      { type: boolean, default: false, description: True writes drafts. False suggests changes to existing documents. }
TaskReceipt:
  type: object
  required: [data, message, timestamp]
  properties:
    data:
      type: object
      required: [task_id, status]
      x-may-lack: [task_id, status]
      properties:
        task_id: { type: string }
        status: { type: string }
    message: { type: string }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
Task:
  type: object
  required: [task_id, status, documentIds, suggestionIds, createdAt]
  properties:
    task_id: { type: string }
    status: { type: string, enum: [queued, completed, failed] }
    documentIds: { type: array, description: The drafts that it wrote., items: { type: string, format: uuid } }
    suggestionIds: { type: array, description: The suggestions that it queued., items: { type: string, format: uuid } }
    error: { type: string, description: Why it failed. }
    createdAt: { $ref: ../common/schemas.yaml#/Timestamp }
TaskResult:
  type: object
  required: [data, timestamp]
  properties:
    data: { $ref: "#/Task" }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
