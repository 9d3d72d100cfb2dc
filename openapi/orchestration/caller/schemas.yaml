Caller:
  type: object
  additionalProperties: false
  required: [group_id, group_name, can_write]
  properties:
    group_id: { type: string, format: uuid }
    group_name: { type: string }
    can_write: { type: boolean, description: "True for a session, and for a PAT with the `publish` scope." }
