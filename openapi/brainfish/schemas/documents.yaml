DocumentCreate:
  type: object
  required: [collectionId]
  properties:
    collectionId: { type: string, format: uuid, description: The collection that will hold the document. }
    title:
      {
        $ref: common.yaml#/StoredText,
        description: "The title. Empty takes the template's, if there is one.",
        default: "",
      }
    text:
      {
        $ref: common.yaml#/StoredText,
        description: "The content, in Markdown. Empty takes the template's, if there is one.",
        default: "",
      }
    parentDocumentId:
      { type: [string, "null"], format: uuid, description: A document of the same collection to nest it under. }
    publish: { type: boolean, default: false, description: Publish it now. Otherwise it is a draft. }
    template: { type: boolean, default: false, description: "Make it a template, which search never finds." }
    templateId: { type: string, format: uuid, description: A template to start from. }
DocumentUpdate:
  type: object
  properties:
    title: { $ref: common.yaml#/StoredText, description: "The new title. The old slug keeps working." }
    text: { $ref: common.yaml#/StoredText, description: "The whole new content, in Markdown." }
    publish: { type: boolean, description: "True publishes it, and false makes it a draft." }
    fullWidth: { type: boolean, description: Show it at the page's full width. }
    collectionId:
      { type: string, format: uuid, description: "Move it, with its children, to the top of this collection." }
    siteEnabled: { type: boolean, description: Show it on the public site. }
DocumentMove:
  type: object
  required: [parentDocumentId]
  properties:
    parentDocumentId:
      type: [string, "null"]
      format: uuid
      description: The new parent, whose collection it joins. `null` is the top of its present collection.

DocumentSummary:
  type: object
  required: [id, url, urlId, title, collectionId, revision, createdAt, updatedAt, publishedAt]
  properties:
    id: { type: string, format: uuid }
    url: { type: string, description: "`/doc/<title-slug>-<urlId>`." }
    urlId: { type: string }
    title: { type: string }
    summary: { type: string, description: The opening of the text. }
    teamId: { type: string, format: uuid }
    collectionId: { type: string, format: uuid }
    parentDocumentId: { type: [string, "null"], format: uuid }
    revision: { type: integer, description: "Starts at 1, and rises when the title or the text changes." }
    template: { type: boolean }
    templateId: { type: [string, "null"], format: uuid }
    fullWidth: { type: boolean }
    siteEnabled: { type: boolean }
    isPublic: { type: boolean, description: Published and shown on the site. }
    hasPendingSuggestion: { type: boolean }
    createdAt: { $ref: common.yaml#/Timestamp }
    updatedAt: { $ref: common.yaml#/Timestamp }
    publishedAt: { type: [string, "null"], format: date-time, description: Null for a draft. }
Document:
  allOf:
    - $ref: "#/DocumentSummary"
    - type: object
      required: [text]
      properties:
        text: { type: string, description: "The Markdown, exactly as it was sent." }
DocumentResult:
  type: object
  required: [data, timestamp]
  properties:
    data: { $ref: "#/Document" }
    timestamp: { $ref: common.yaml#/Timestamp }
DocumentPage:
  type: object
  required: [data, pagination, timestamp]
  properties:
    data: { type: array, items: { $ref: "#/DocumentSummary" } }
    pagination: { $ref: common.yaml#/Pagination }
    timestamp: { $ref: common.yaml#/Timestamp }
