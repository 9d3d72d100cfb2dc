# The examples of a response are all the codes that it can carry, each under its own name.
Unauthenticated:
  description: A credential is missing or not valid.
  headers: &headers
    X-RateLimit-Limit: { $ref: headers.yaml#/RateLimitLimit }
    X-RateLimit-Remaining: { $ref: headers.yaml#/RateLimitRemaining }
    X-RateLimit-Reset: { $ref: headers.yaml#/RateLimitReset }
    X-Request-Id: { $ref: headers.yaml#/RequestId }
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        authentication_required: { $ref: error-examples.yaml#/authentication_required }
ReadOnlyToken:
  description: The token cannot write.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        forbidden: { $ref: error-examples.yaml#/forbidden }
Missing:
  description: Something that the request names does not exist, or is another team's.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        not_found: { $ref: error-examples.yaml#/not_found }
DuplicateTask:
  description: The same content was sent within five minutes.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        conflict: { $ref: error-examples.yaml#/duplicate_task }
SlugTaken:
  description: The slug is taken.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        conflict: { $ref: error-examples.yaml#/slug_taken }
ReviewConflict:
  description: The suggestion no longer applies.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        conflict: { $ref: error-examples.yaml#/review_conflict }
ParentDeleted:
  description: The parent is still deleted.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        conflict: { $ref: error-examples.yaml#/parent_deleted }
PayloadTooLarge:
  description: The body is past the size limit.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        validation_failed: { $ref: error-examples.yaml#/payload_too_large }
PayloadNotJson:
  description: The content type is not JSON.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        validation_failed: { $ref: error-examples.yaml#/payload_not_json }
ValidationFailed:
  description: The request is not valid. Nothing was changed.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        validation_failed: { $ref: error-examples.yaml#/validation_failed }
LastCollection:
  description: It is the team's last collection, or the request is not valid.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        validation_failed: { $ref: error-examples.yaml#/last_collection }
NoAnswerYet:
  description: The request is not valid, or the conversation has no answer yet.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        validation_failed: { $ref: error-examples.yaml#/validation_failed }
        unprocessable_entity: { $ref: error-examples.yaml#/unprocessable_entity }
RateLimited:
  description: The rate limit is spent.
  headers:
    X-RateLimit-Limit: { $ref: headers.yaml#/RateLimitLimit }
    X-RateLimit-Remaining: { $ref: headers.yaml#/RateLimitExhausted }
    X-RateLimit-Reset: { $ref: headers.yaml#/RateLimitReset }
    X-Request-Id: { $ref: headers.yaml#/RequestId }
    Retry-After: { $ref: headers.yaml#/RetryAfter }
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/RateLimitError }
      examples:
        rate_limit_exceeded: { $ref: error-examples.yaml#/rate_limit_exceeded }
InternalError:
  description: The server failed.
  headers: *headers
  content:
    application/json:
      schema: { $ref: schemas/errors.yaml#/BrainfishError }
      examples:
        internal_error: { $ref: error-examples.yaml#/internal_error }
