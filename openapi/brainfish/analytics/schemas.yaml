# The vendor's client promises the required response fields here, and its OpenAPI document requires none of them.
ThreadQuery:
  type: object
  required: [dateRange]
  properties:
    dateRange:
      type: object
      description: When a thread began, in Unix milliseconds. Both ends count.
      required: [from, to]
      properties:
        from: { type: number, description: "The earliest time, in Unix milliseconds." }
        to: { type: number, description: "The latest time, in Unix milliseconds." }
    sources:
      type: array
      description: Where it was asked, such as `api` or `widget`.
      maxItems: 1000
      items: { $ref: ../common/schemas.yaml#/StoredText }
    status:
      type: array
      description: How it ended.
      items: { type: string, enum: [answered, partial, unable_to_help, technical_issue, skipped] }
    feedback:
      type: array
      description: The feedback that it got.
      items: { type: string, enum: [positive, negative] }
    searchQuery: { $ref: ../common/schemas.yaml#/StoredText, description: Text that one of its questions holds. }
    actions:
      type: array
      description: The kinds of action that the agent took. The reference server takes none, so no thread passes this.
      items: { type: string }
    limit: { type: integer, minimum: 1, maximum: 100, default: 10, description: How many to give. }
    offset: { type: integer, minimum: 0, maximum: 2147483647, default: 0, description: How many to skip. }
AnalyticsThread:
  type: object
  required: &threadFields [id, question, source, resolutionStatus, timestamp, value, hasAttributes, conversationScore]
  x-may-lack: *threadFields
  properties:
    id:
      type: string
      format: uuid
      description: On the reference server, the first question's id, which `getSession` takes.
    question: { type: string, description: The first question. }
    source:
      type: object
      description: The channel, as a dashboard shows it.
      required: [name]
      x-may-lack: [name]
      properties:
        name: { type: string }
        color: { type: string }
    resolutionStatus:
      type: [string, "null"]
      description: >-
        The reference server says `technical_issue` if the last answer is incomplete. Otherwise it says whether all,
        some or none of the questions were answered, and never `skipped`.
      enum: [answered, partial, unable_to_help, technical_issue, skipped, null]
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp, description: When the first question was asked. }
    value: { type: string, description: The same as `id`. }
    hasAttributes: { type: boolean, description: Whether anything is known of the user beside an id. }
    conversationScore:
      type: [number, "null"]
      description: How well it went. On the reference server, the share of its questions that were answered.
ThreadPage:
  type: object
  required: &pageFields [data, pagination]
  x-may-lack: *pageFields
  properties:
    data: { type: array, items: { $ref: "#/AnalyticsThread" } }
    pagination: { $ref: ../common/schemas.yaml#/Pagination, x-may-lack: [offset, limit, total] }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
