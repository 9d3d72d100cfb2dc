Fault:
  type: object
  description: |
    Needs an outcome, a delay or `splitEvents`. The outcome is one of an error (`code`, `status` or both), `gateway`,
    `respond` and `drop`. Only `gateway` and `drop: after` can go together.
  additionalProperties: false
  required: [operationId]
  properties:
    operationId: { type: string, maxLength: 100, description: An operation of either API. }
    name: { type: string, maxLength: 200, description: "A label, such as a test's title. It changes nothing." }
    match:
      type: object
      additionalProperties: true
      description: |
        Hits only calls whose arguments include these. The names are those of the operation's parameters and body
        fields. An object may have more fields than are given here, but a list must have the same items in order.
        An argument that was left out counts as its default. In a path or a query, `5` equals `"5"`, and one value
        equals a list of one. Letter case counts, except in a UUID, and an id does not match its slug. Write-only values
        are masked wherever the fault is shown.
    skip: { type: integer, minimum: 0, description: How many matching requests it lets pass before it hits one. }
    times:
      {
        type: integer,
        minimum: 1,
        description: "How many requests it hits. Without it, all until the faults are cleared.",
      }
    code:
      type: string
      description: |
        One of the operation's error codes or, for an error that has none, the name of its example. A 429 asks for a wait
        of one second. A 422 or `invalid_value` names a body or query field of `match`, or else the request's first field.
    status:
      type: integer
      description: |
        An error status of the operation. Alone, it picks the most general error. A 502 or 503 that the operation
        lacks is a gateway's.
    gateway:
      type: integer
      enum: [502, 503]
      description: |
        The HTML page that a load balancer sends when it cannot reach the API. It has none of the API's headers but those
        of CORS. To imitate a gateway that lacks those too, use `drop: before`. With `drop: after`, the request
        takes effect first, and the page replaces only a success.
    respond: { $ref: "#/ScriptedAnswer" }
    offContract:
      type: boolean
      description: |
        Lets `respond` have any status, any body, and any header but those that frame the message, such as
        `Content-Length`.
    delayMs: { type: integer, minimum: 0, maximum: 600000, description: How long the request waits first. }
    chunkDelayMs:
      type: integer
      minimum: 0
      maximum: 600000
      description: A pause between the events of a stream, after the first. The fault then hits only calls that ask for a stream.
    splitEvents:
      type: boolean
      description: Sends each event of a stream in two pieces, as a network may. The fault then hits only calls that ask for a stream.
    drop:
      type: string
      enum: [before, after]
      description: Closes the connection before or after the request takes effect. `after` cuts a stream in the middle.
ScriptedAnswer:
  type: object
  description: |
    Sent in place of the operation's own answer, so the call changes nothing. It must fit the operation's spec. If it is
    a success, a request that breaks the spec still gets its usual error.
  additionalProperties: false
  required: [status]
  properties:
    status: { type: integer, minimum: 200, maximum: 599 }
    body:
      description: |
        JSON or, for a stream, a list of events, which need not have an `end`. Events hit only calls that stream, and a
        JSON success only calls that do not. With `offContract`, a string is sent as it is, as `text/plain` by default.
        The list of faults and the journal leave it out.
    headers:
      type: object
      description: |
        Headers that the spec lists for the status, added to those that a real answer has. The list of faults and the
        journal leave them out.
      maxProperties: 50
      propertyNames: { pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$" }
      additionalProperties: { type: string, maxLength: 1000, pattern: "^[ -~]*$" }
FaultList:
  type: object
  additionalProperties: false
  required: [faults]
  properties:
    faults:
      type: array
      description: In the order that they apply. `skip` and `times` are what is left.
      items: { $ref: "#/Fault" }
