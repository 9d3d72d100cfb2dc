openapi: 3.1.0
info:
  title: Brainfish API
  version: 0.3.0
  license: { name: MIT, identifier: MIT }
  description: |
    The REST operations behind the tools of Brainfish's MCP server. `x-mcp-tool` names the tool.

    This description is unofficial. It follows the vendor's public documentation and has not been
    tested against the live service. An operation marked `x-origin: vendor` is one the vendor
    documents. One marked `x-origin: kit` exists only on brainkit's reference server. That includes
    three suggestion tools, which the vendor's guide lists but its public API does not serve.

    Every success is 200. Unknown request fields are ignored, and responses may have further fields.

    ## Errors

    Every error has `error` and `message`, and most have `timestamp` and `requestId`. A 422 from validation adds
    `validationErrors`, with an entry for each bad field. Another team's object answers 404.
    An unrouted path answers 404 and a wrong method 405, both as `not_found`.

    ## Rate limit

    A token has 25 requests a minute. The `X-RateLimit-*` headers say where it stands.
servers:
  - url: https://api.brainfi.sh
    description: The vendor's host. The reference server has the same paths.
x-short-title: Brainfish
x-error-envelopes:
  - when: Every error. A 422 from validation adds `validationErrors`
    body: '`{"error", "message", "timestamp", "requestId"}`'
x-max-body-bytes: 2097152 # 2 MB
x-pattern-problems:
  "^#[0-9A-Fa-f]{6}$": "must be a colour such as #FF5733"
  "^[0-9a-z]{25}$": must be 25 lower-case letters and digits
tags:
  - name: Documents
    description: Articles in Markdown, and search over them.
  - name: Suggestions
    description: Proposed changes, which wait in a queue until someone reviews them.
  - name: Collections
    description: The folders that hold documents.
  - name: Answers
    description: Answers drawn from the knowledge base.
  - name: Sessions
    description: Past conversations, with their questions, answers and events.
  - name: Analytics
    description: How conversations ended.
  - name: Catalogs
    description: Content from elsewhere, synced in for search and answers.
  - name: Auth
    description: Who a token belongs to, and how to end it.
# The build gathers these from each folder's paths.yaml, in the order of the tags.
paths: {}
components:
  schemas:
    AnswerEvent: { $ref: answers/schemas.yaml#/AnswerEvent }
    Answer: { $ref: answers/schemas.yaml#/Answer }
  securitySchemes:
    bearerToken:
      type: http
      scheme: bearer
      x-sample: bf_api_demo
      description: An API token, which starts with `bf_api_`. Either key header takes priority over it.
    brainfishApiKey:
      type: apiKey
      in: header
      name: x-brainfish-api-key
      description: The API token. This header has the first priority.
    apiKey:
      type: apiKey
      in: header
      name: x-api-key
      description: The API token. This header has the second priority.
    agentKey:
      type: apiKey
      in: header
      name: agent-key
      x-sample: agent_demo
      description: The key of one of the team's agents.
