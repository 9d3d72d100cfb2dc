# The examples of a response are all the errors that it can carry.
# The most general comes first, because Prism answers an invalid request with it.
InvalidValue:
  description: The request is malformed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        invalid_value: { $ref: examples.yaml#/invalid_value }
InvalidNewServer:
  description: The server breaks a rule. Nothing was created.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        invalid_value: { $ref: examples.yaml#/invalid_value }
        invalid_name: { $ref: examples.yaml#/invalid_name }
        reserved_name: { $ref: examples.yaml#/reserved_name }
        transport_required: { $ref: examples.yaml#/transport_required }
        reference_not_allowed: { $ref: examples.yaml#/reference_not_allowed }
        invalid_secret_reference: { $ref: examples.yaml#/invalid_secret_reference }
        unknown_secret_reference: { $ref: examples.yaml#/unknown_secret_reference }
        invalid_destination: { $ref: examples.yaml#/invalid_destination }
InvalidServerChange:
  description: The change breaks a rule. Nothing was changed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        invalid_value: { $ref: examples.yaml#/invalid_value }
        transport_required: { $ref: examples.yaml#/transport_required }
        reference_not_allowed: { $ref: examples.yaml#/reference_not_allowed }
        invalid_secret_reference: { $ref: examples.yaml#/invalid_secret_reference }
        unknown_secret_reference: { $ref: examples.yaml#/unknown_secret_reference }
        invalid_destination: { $ref: examples.yaml#/invalid_destination }
InvalidAgent:
  description: The agent or one of its servers breaks a rule. Nothing was changed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        invalid_value: { $ref: examples.yaml#/invalid_value }
        invalid_name: { $ref: examples.yaml#/invalid_name }
        transport_required: { $ref: examples.yaml#/transport_required }
        reference_not_allowed: { $ref: examples.yaml#/reference_not_allowed }
        invalid_secret_reference: { $ref: examples.yaml#/invalid_secret_reference }
        invalid_destination: { $ref: examples.yaml#/invalid_destination }
TokenRefused:
  description: The token is missing or not valid.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        missing_token: { $ref: examples.yaml#/missing_token }
        invalid_token: { $ref: examples.yaml#/invalid_token }
ScopeMissing:
  description: The PAT lacks the `publish` scope.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        missing_scope: { $ref: examples.yaml#/missing_scope }
CredentialRefused:
  description: The deployment has strict admission, and refuses the credential.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/AgentCredentialError }
      examples:
        agent_credential_refused: { $ref: examples.yaml#/agent_credential_refused }
WriteForbidden:
  description: The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
  content:
    application/json:
      schema:
        anyOf: [{ $ref: schemas.yaml#/PlainError }, { $ref: schemas.yaml#/AgentCredentialError }]
      examples:
        missing_scope: { $ref: examples.yaml#/missing_scope }
        agent_credential_refused: { $ref: examples.yaml#/agent_credential_refused }
OrchestrationNotFound:
  description: The orchestration is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        orchestration_not_found: { $ref: examples.yaml#/orchestration_not_found }
ServerNotFound:
  description: The server or its orchestration is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        server_not_found: { $ref: examples.yaml#/server_not_found }
        orchestration_not_found: { $ref: examples.yaml#/orchestration_not_found }
AgentNotFound:
  description: The agent is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        agent_not_found: { $ref: examples.yaml#/agent_not_found }
GroupNotFound:
  description: The group is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        group_not_found: { $ref: examples.yaml#/group_not_found }
GroupOrMemberNotFound:
  description: The group or a member is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        group_not_found: { $ref: examples.yaml#/group_not_found }
        agent_not_found: { $ref: examples.yaml#/agent_not_found }
OrchestrationOrMemberNotFound:
  description: The orchestration or a member is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        orchestration_not_found: { $ref: examples.yaml#/orchestration_not_found }
        agent_not_found: { $ref: examples.yaml#/agent_not_found }
ServerExists:
  description: The name is taken.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        scoped_mcp_server_exists: { $ref: examples.yaml#/scoped_mcp_server_exists }
SecretExists:
  description: A key is taken. Nothing was changed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        secret_exists: { $ref: examples.yaml#/secret_exists }
MemberTaken:
  description: A member is in another orchestration.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        agent_already_in_orchestration: { $ref: examples.yaml#/agent_already_in_orchestration }
BodyTooLarge:
  description: The body is past the size limit.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        body_too_large: { $ref: examples.yaml#/body_too_large }
BodyNotJson:
  description: The content type is not JSON.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        unsupported_media_type: { $ref: examples.yaml#/unsupported_media_type }
FieldsRefused:
  description: The vendor's framework refused the request.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/FieldErrors }
      examples:
        field_errors: { $ref: examples.yaml#/field_errors }
ServerFailed:
  description: The server failed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        server_error: { $ref: examples.yaml#/server_error }
FeatureOff:
  description: The deployment does not have the feature, or cannot take the request for now.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        orchestration_mcp_servers_disabled: { $ref: examples.yaml#/orchestration_mcp_servers_disabled }
        origin_unavailable: { $ref: examples.yaml#/origin_unavailable }
ServerWriteUnavailable:
  description: The feature is off, a check could not be made, or the request cannot be taken for now. Nothing was changed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        orchestration_mcp_servers_disabled: { $ref: examples.yaml#/orchestration_mcp_servers_disabled }
        orchestration_secrets_unavailable: { $ref: examples.yaml#/orchestration_secrets_unavailable }
        mcp_destination_policy_unavailable: { $ref: examples.yaml#/mcp_destination_policy_unavailable }
        origin_unavailable: { $ref: examples.yaml#/origin_unavailable }
OriginUnavailable:
  description: The server cannot take the request for now.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/OriginError }
      examples:
        origin_unavailable: { $ref: examples.yaml#/origin_unavailable }
TemporarilyUnavailable:
  description: The service is out of reach for now.
  headers:
    Retry-After:
      description: Seconds to wait.
      schema: { type: integer, minimum: 0 }
      example: 1
  content:
    application/json:
      schema:
        anyOf: [{ $ref: schemas.yaml#/PlainError }, { $ref: schemas.yaml#/OriginError }]
      examples:
        service_unavailable: { $ref: examples.yaml#/service_unavailable }
        origin_unavailable: { $ref: examples.yaml#/origin_unavailable }
AgentOrServerNotFound:
  description: The agent or the server is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        agent_not_found: { $ref: examples.yaml#/agent_not_found }
        server_not_found: { $ref: examples.yaml#/server_not_found }
AgentOrConnectionNotFound:
  description: The agent or the connection is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        agent_not_found: { $ref: examples.yaml#/agent_not_found }
        connection_not_found: { $ref: examples.yaml#/connection_not_found }
RevisionMismatch:
  description: "`If-Match` is not the present revision. Nothing was changed."
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        revision_mismatch: { $ref: examples.yaml#/revision_mismatch }
DestinationRefused:
  description: The request is malformed, the destination is not allowed, or a secret cannot be sent there. No connection was made.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        invalid_value: { $ref: examples.yaml#/invalid_value }
        invalid_destination: { $ref: examples.yaml#/invalid_destination }
        reference_not_allowed: { $ref: examples.yaml#/secret_not_for_destination }
        unknown_secret_reference: { $ref: examples.yaml#/unknown_secret_reference }
RemoteFailed:
  description: The remote server failed.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        mcp_server_unreachable: { $ref: examples.yaml#/mcp_server_unreachable }
RemoteTooSlow:
  description: The remote server did not answer in time.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/CodedError }
      examples:
        mcp_server_timeout: { $ref: examples.yaml#/mcp_server_timeout }
GroupOrTemplateNotFound:
  description: The group or the template is unknown or out of reach.
  content:
    application/json:
      schema: { $ref: schemas.yaml#/PlainError }
      examples:
        group_not_found: { $ref: examples.yaml#/group_not_found }
        template_not_found: { $ref: examples.yaml#/template_not_found }
AgentConflict:
  description: The change might undo someone else's. Nothing was changed.
  content:
    application/json:
      schema:
        anyOf: [{ $ref: schemas.yaml#/CodedError }, { $ref: schemas.yaml#/PlainError }]
      examples:
        revision_conflict: { $ref: examples.yaml#/revision_conflict }
        oauth_server_omitted: { $ref: examples.yaml#/oauth_server_omitted }
