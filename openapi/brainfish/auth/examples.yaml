token_holder:
  value:
    valid: true
    user:
      id: 00000000-0000-4000-8000-000000000401
      name: Demo team API user
      email: api@example.com
      teamId: 00000000-0000-4000-8000-000000000401
      teamName: Demo team
    timestamp: &time "2026-01-05T09:00:00.000Z"
revoked:
  value: { success: true, message: The token has been revoked, timestamp: *time }
token_access:
  value: { canWrite: true, timestamp: *time }
