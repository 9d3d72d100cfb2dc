TokenValidation:
  type: object
  required: [valid, user, timestamp]
  properties:
    valid: { type: boolean }
    user:
      type: object
      required: [id, name, email, teamId]
      properties:
        id: { type: string }
        name: { type: string }
        email: { type: string, format: email }
        teamId: { type: string }
        teamName: { type: string }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
Revocation:
  type: object
  required: [success, message, timestamp]
  properties:
    success: { type: boolean }
    message: { type: string }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
TokenAccess:
  type: object
  required: [canWrite, timestamp]
  properties:
    canWrite: { type: boolean }
    timestamp: { $ref: ../common/schemas.yaml#/Timestamp }
