suggestion:
  value:
    data: &suggestion
      id: 00000000-0000-4000-8000-000000000801
      kind: change
      status: pending
      revision: 1
      documentId: 00000000-0000-4000-8000-000000000601
      baseRevision: 1
      title: Reset your password
      text: Choose **Forgot password** on the sign-in page. The link lasts an hour.
      reason: Customers ask how long the link lasts
      source: mcp_client
      createdAt: &time "2026-01-05T09:00:00.000Z"
      updatedAt: *time
    timestamp: *time
suggestions:
  value:
    data: [*suggestion]
    pagination: { offset: 0, limit: 25, total: 1 }
    timestamp: *time
suggestion_review:
  value:
    data:
      suggestion: *suggestion
      outcome: applies
      documentRevision: 1
      isPublished: true
      fingerprint: 5b1c0e7a9d3f4e62
      before: { title: Reset your password, text: Choose **Forgot password** on the sign-in page. }
      after:
        title: Reset your password
        text: Choose **Forgot password** on the sign-in page. The link lasts an hour.
    timestamp: *time
task_receipt:
  value:
    data: { task_id: 00000000-0000-4000-8000-000000000901, status: queued }
    message: The content is queued for analysis.
    timestamp: *time
task:
  value:
    data:
      task_id: 00000000-0000-4000-8000-000000000901
      status: completed
      documentIds: []
      suggestionIds: [00000000-0000-4000-8000-000000000801]
      createdAt: *time
    timestamp: *time
suggestions_empty:
  summary: An empty list
  value:
    data: []
    pagination: { offset: 0, limit: 25, total: 0 }
    timestamp: *time
suggestions_second_page:
  summary: The second of two pages
  value:
    data:
      - <<: *suggestion
        id: 00000000-0000-4000-8000-000000000802
        reason: Readers ask how long the link lasts.
    pagination: { offset: 1, limit: 1, total: 2 }
    timestamp: *time
