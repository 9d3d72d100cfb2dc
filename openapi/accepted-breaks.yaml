# The breaking changes that `npm run check:contract` lets pass. Empty the list after each release.
#   spec:   the spec's name
#   step:   words from the change's upgrade step in CHANGELOG.md
#   breaks: each break, exactly as the check prints it
- spec: brainfish
  step: "`moveDocument` is now the vendor's"
  breaks:
    - "#/paths/~1v1~1documents~1{id}~1move: Path `/v1/kit/documents/{id}/move` was renamed to `/v1/documents/{id}/move`."
    - "#/components/schemas/DocumentMove/required: Properties of `DocumentMove` became required: `collectionId`."
    - "#/components/schemas/Document/allOf: `allOf` of `data` was removed."
- spec: brainfish
  step: Brainfish's types no longer require fields that the vendor may leave out
  breaks:
    - "#/components/schemas/DocumentSummary/required: Properties of `DocumentSummary` are no longer required: `publishedAt`."
    - "#/components/schemas/Document/allOf/0/required: Properties are no longer required: `revision`, `publishedAt`."
    - "#/components/schemas/BrainfishError/required: Properties of `BrainfishError` are no longer required: `timestamp`, `requestId`."
    - "#/components/schemas/RateLimitError/required: Properties of `RateLimitError` are no longer required: `timestamp`."
- spec: orchestration
  step: The types of agents and orchestrations now promise only what the vendor does.
  breaks:
    - "#/components/schemas/Agent/required: Properties of `Agent` are no longer required: `group_id`, `updated_at`."
    - "#/components/schemas/ReturnedAgentMcpServer: `additionalProperties` of `ReturnedAgentMcpServer` was removed."
    - "#/components/schemas/ReturnedAgentMcpServer/required: Properties of `ReturnedAgentMcpServer` are no longer required: `url`, `command`, `args`, `is_enabled`, `env_refs`, `env_keys`, `headers_refs`, `headers_keys`."
    - "#/components/schemas/ListedOrchestration/required: Properties of `ListedOrchestration` are no longer required: `members`."
- spec: orchestration
  step: "`updateAgent` can answer 409 `revision_conflict`."
  breaks:
    - "#/components/schemas/OrchestrationErrorCode/enum: Enum of `code` gained values: 'revision_conflict'."
- spec: orchestration
  step: A 403 or a 503 of the orchestration API can now have a code.
  breaks:
    - "#/components/responses/TemporarilyUnavailable/content/application~1json/schema: `additionalProperties` was removed."
    - "#/components/responses/TemporarilyUnavailable/content/application~1json/schema: Properties are no longer required: `detail`."
    - "#/components/responses/TemporarilyUnavailable/content/application~1json/schema: Type widened from 'object' to 'any'."
    - "#/components/schemas/PlainError/properties: All properties were removed."
    - "#/components/schemas/OrchestrationErrorCode/enum: Enum of `code` gained values: 'agent_credential_refused', 'origin_unavailable'."
    - "#/components/responses/WriteForbidden/content/application~1json/schema: `additionalProperties` was removed."
    - "#/components/responses/WriteForbidden/content/application~1json/schema: Properties are no longer required: `detail`."
    - "#/components/responses/WriteForbidden/content/application~1json/schema: Type widened from 'object' to 'any'."
