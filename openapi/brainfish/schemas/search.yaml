SearchQuery:
  type: object
  required: [query]
  properties:
    query:
      {
        type: string,
        minLength: 1,
        maxLength: 2000,
        description: Words or a question. No character has a special meaning.,
      }
    collectionId: { type: string, format: uuid, description: Search this collection only. }
    collectionIds:
      type: array
      description: Search these collections only, and `collectionId` if that is given too.
      maxItems: 100
      items: { type: string, format: uuid }
    dateFilter:
      type: string
      description: Find only what changed in the last day, 7 days, 30 days or 365 days.
      enum: [day, week, month, year]
    limit: { type: integer, minimum: 1, maximum: 25, default: 10, description: How many results to give. }
    cmsOnly: { type: boolean, default: false, description: Leave out catalogs whose source is not `cms`. }
SearchHit:
  type: object
  required: [id, title, score, percent, chunk, url]
  properties:
    id: { type: string, description: The id of a document or of a catalog file. }
    title: { type: string }
    score: { type: number, minimum: 0, maximum: 1 }
    percent: { type: integer, minimum: 0, maximum: 100 }
    chunk: { type: string, description: The passage that matches best. }
    url: { type: string }
    collectionId: { type: string, format: uuid, description: Set for a document. }
    catalogId: { type: string, format: uuid, description: "Set for a catalog file, by the reference server only." }
    isPublic: { type: boolean }
    lastUpdated: { $ref: common.yaml#/Timestamp }
SearchResults:
  type: object
  required: [data, pagination, query, timestamp]
  properties:
    data: { type: array, items: { $ref: "#/SearchHit" } }
    pagination:
      type: object
      required: [limit, total]
      properties:
        limit: { type: integer }
        total: { type: integer, description: How many documents and files match. }
    query: { type: string }
    mode:
      type: string
      description: From the reference server only. `hybrid` when embeddings took part in the ranking.
      enum: [lexical, hybrid]
    timestamp: { $ref: common.yaml#/Timestamp }
