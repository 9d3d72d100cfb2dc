/v1/agents/answer:
  post:
    operationId: generateAnswer
    summary: Answer a question
    description: |
      Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
      continue it. Needs an agent key.
    tags: [Answers]
    x-origin: vendor
    x-mcp-tool: brainfish_generate_answer
    x-mcp-output: Answer
    x-events: AnswerEvent
    x-stream-switch: stream
    # Each question is stored in a session, and counts in the analytics.
    x-retry-safe: false
    x-read-only: true
    security: [{ bearerToken: [], agentKey: [] }, { brainfishApiKey: [], agentKey: [] }, { apiKey: [], agentKey: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/Question }
          examples:
            answer:
              value:
                query: How do I reset my password?
            whole_answer:
              value:
                query: How do I reset my password?
                stream: false
    responses:
      "200": { $ref: responses.yaml#/AnswerStream }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/users/answer:
  post:
    operationId: generateUserAnswer
    summary: Answer a question, with no agent key
    description: |
      Answers from the knowledge base, with the sources. Pass the `conversationId` of an earlier answer to
      continue it.
    tags: [Answers]
    x-origin: vendor
    x-mcp-tool: brainfish_generate_user_answer
    x-mcp-output: Answer
    x-events: AnswerEvent
    x-stream-switch: stream
    # Each question is stored in a session, and counts in the analytics.
    x-retry-safe: false
    x-read-only: true
    security: [{ bearerToken: [] }, { brainfishApiKey: [] }, { apiKey: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: schemas.yaml#/UserQuestion }
          examples:
            answer:
              value:
                query: How do I reset my password?
            whole_answer:
              value:
                query: How do I reset my password?
                stream: false
    responses:
      "200": { $ref: responses.yaml#/AnswerStream }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/ValidationFailed }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }

/v1/conversations/{conversationId}/follow-ups:
  parameters:
    - $ref: parameters.yaml#/ConversationKey
  post:
    operationId: generateFollowUps
    summary: Suggest follow-up questions
    description: |
      Gives questions that relate to a conversation's last answer. Needs an agent key if the conversation
      began with one.
    tags: [Answers]
    x-origin: vendor
    x-mcp-tool: brainfish_generate_follow_ups
    x-retry-safe: true
    x-read-only: true
    security:
      - { bearerToken: [], agentKey: [] }
      - { brainfishApiKey: [], agentKey: [] }
      - { apiKey: [], agentKey: [] }
      - { bearerToken: [] }
      - { brainfishApiKey: [] }
      - { apiKey: [] }
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: schemas.yaml#/FollowUpOptions }
          examples:
            follow_ups:
              value:
                limit: 3
    responses:
      "200": { $ref: responses.yaml#/FollowUpQuestions }
      "401": { $ref: ../errors/responses.yaml#/Unauthenticated }
      "404": { $ref: ../errors/responses.yaml#/Missing }
      "413": { $ref: ../errors/responses.yaml#/PayloadTooLarge }
      "415": { $ref: ../errors/responses.yaml#/PayloadNotJson }
      "422": { $ref: ../errors/responses.yaml#/NoAnswerYet }
      "429": { $ref: ../errors/responses.yaml#/RateLimited }
      "500": { $ref: ../errors/responses.yaml#/InternalError }
