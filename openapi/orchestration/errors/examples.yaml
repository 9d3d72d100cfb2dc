# One example per error. A coded error is named by its code.
invalid_value:
  summary: A field failed validation
  description: "The body is not JSON, or a field is missing, unknown, of the wrong type or past a limit. Correct the field that `detail.message` names, and send the request again."
  x-provoke:
    - { by: request, operationId: createMcpServer, body: { name: wiki, command: wiki, is_enabled: "yes" } }
    - { by: malformed-request }
  value:
    detail: { code: invalid_value, message: is_enabled must be a boolean }
invalid_name:
  summary: The name is malformed
  description: "Send a `name` of 1 to 64 letters, digits, dots, hyphens and underscores that starts with a letter or digit."
  x-provoke: [{ by: request, operationId: createMcpServer, body: { name: my wiki, command: wiki } }]
  value:
    detail:
      {
        code: invalid_name,
        message: "name must be 1 to 64 letters, digits, '.', '_' or '-', starting with a letter or digit",
      }
reserved_name:
  summary: The name is reserved
  description: "Names that start with `brainbase-` or `brainbase_` belong to the built-in servers. Send a `name` with another start."
  x-provoke: [{ by: request, operationId: createMcpServer, body: { name: brainbase-wiki, command: wiki } }]
  value:
    detail: { code: reserved_name, message: "name must not start with 'brainbase-' or 'brainbase_'" }
transport_required:
  summary: The server has no transport
  description: "Send a `url` for a remote server, or a `command` for a local one. An update cannot clear the last of the two, so set the other in the same `updateMcpServer` call."
  x-provoke: [{ by: request, operationId: createMcpServer, body: { name: wiki } }]
  value:
    detail: { code: transport_required, message: url or command is required }
reference_not_allowed:
  summary: A reference is in the wrong field
  description: '`${` appears in `url`, `command` or `args`. Move the reference to a value of `env` or `headers`, such as `{"Authorization": "Bearer ${TICKETS_TOKEN}"}`.'
  x-provoke:
    - { by: request, operationId: createMcpServer, body: { name: wiki, command: wiki, args: ["${TICKETS_TOKEN}"] } }
  value:
    detail: { code: reference_not_allowed, message: url must not hold a secret reference; only env and headers can }
invalid_secret_reference:
  summary: A reference is malformed
  description: "Correct the value that `detail.message` names. Write a reference as `${NAME}`, where the name is capital letters, digits and underscores. `listSecrets` gives the names that exist."
  x-provoke:
    - { by: request, operationId: createMcpServer, body: { name: wiki, command: wiki, env: { KEY: "${lower}" } } }
  value:
    detail: { code: invalid_secret_reference, message: headers.Authorization holds a malformed secret reference }
unknown_secret_reference:
  summary: A reference names no secret
  description: 'Compare the name with those that `listSecrets` gives. To add it, call `updateSecrets` with `{"set": {"NAME": "value"}}`, and then send the request again.'
  x-provoke:
    - { by: request, operationId: createMcpServer, body: { name: wiki, command: wiki, env: { KEY: "${NOT_SET}" } } }
  value:
    detail:
      { code: unknown_secret_reference, message: env.API_KEY refers to a secret that the orchestration does not have }
invalid_destination:
  summary: The URL is not an allowed destination
  description: "Send a `url` that uses HTTPS to a public host, with no userinfo, dot segment or fragment. Put credentials in `headers`. For a server on the agent's own machine, send a `command` instead."
  x-provoke:
    - { by: request, operationId: createMcpServer, body: { name: wiki, command: wiki, url: "http://mcp.example.com" } }
  value:
    detail: { code: invalid_destination, message: url must use https }
scoped_mcp_server_exists:
  summary: The name is taken
  description: "The orchestration has a server of that name. Change that one with `updateMcpServer`, or choose a name that `listMcpServers` does not show."
  x-provoke: [{ by: request, operationId: createMcpServer, body: { name: crm, command: wiki } }]
  value:
    detail: { code: scoped_mcp_server_exists, message: name is already used by a server of this orchestration }
agent_already_in_orchestration:
  summary: The agent is in another orchestration
  description: "Find the other orchestration in the `source` of `listInheritedMcpServers`. Call `updateOrchestration` on it with `members` that leave the agent out, and then send the request again."
  x-provoke:
    - by: request
      operationId: createOrchestration
      body:
        { group_id: 00000000-0000-4000-8000-000000000001, name: Desk, members: [00000000-0000-4000-8000-000000000201] }
  value:
    detail: { code: agent_already_in_orchestration, message: "members[0] already belongs to another orchestration" }
orchestration_mcp_servers_disabled:
  summary: The feature is off
  description: "The deployment does not have orchestration MCP servers. Nothing changed, and a retry will not help. Read `enabled` from `listMcpServers` before you write. While it is false, give each agent its own `mcp_servers` with `updateAgent`."
  x-provoke:
    - by: set-up
      operationId: createMcpServer
      calls:
        - { note: Switch the feature off, operationId: updateSettings, body: { mcpServersEnabled: false } }
  value:
    detail:
      { code: orchestration_mcp_servers_disabled, message: Orchestration MCP servers are disabled on this deployment }
orchestration_secrets_unavailable:
  summary: A reference could not be checked
  description: "The secret store is out of reach, and nothing changed. Wait a few seconds and send the same request again, with a longer wait each time. A write with no `${NAME}` reference needs no such check."
  x-provoke:
    - by: set-up
      operationId: createMcpServer
      calls:
        - { note: Take the secret store away, operationId: updateSettings, body: { secretsAvailable: false } }
  value:
    detail: { code: orchestration_secrets_unavailable, message: Secret references cannot be checked right now }
mcp_destination_policy_unavailable:
  summary: The URL could not be checked
  description: "The destination policy is out of reach, and nothing changed. Wait a few seconds and send the same request again, with a longer wait each time. A write with no `url` needs no such check."
  x-provoke:
    - by: set-up
      operationId: createMcpServer
      calls:
        - {
            note: Take the destination policy away,
            operationId: updateSettings,
            body: { destinationPolicyAvailable: false },
          }
  value:
    detail: { code: mcp_destination_policy_unavailable, message: The destination cannot be checked right now }
missing_token:
  summary: No token was sent
  description: "Send the header `Authorization: Bearer TOKEN`, with a session token or a PAT. In the SDK, pass `token` to `createOrchestrationClient`."
  x-provoke: [{ by: no-token, operationId: listAgents }]
  value: { detail: missing bearer token }
invalid_token:
  summary: The token is not valid
  description: "It is unknown, expired or revoked. Send a live one in `Authorization: Bearer TOKEN`. On the reference server, `brainkit token create` makes one."
  x-provoke: [{ by: unknown-token, operationId: listAgents, token: bbpat_not_a_real_token }]
  value: { detail: invalid or expired PAT }
missing_scope:
  summary: The PAT cannot write
  description: "Send a session token, or a PAT with the `publish` scope, in `Authorization`. The PAT that you sent can still read."
  x-provoke: [{ by: read-only-token, operationId: createAgent, token: bbpat_demo_read }]
  value: { detail: "PAT lacks required scope: publish" }
orchestration_not_found:
  summary: No such orchestration
  description: "It does not exist, or the credential cannot reach it. Call `listOrchestrations` with the same token to see the ids that it reaches. A PAT scoped to an agent reaches none."
  x-provoke:
    - by: unknown-id
      operationId: listMcpServers
      parameters: { orchestration_id: 00000000-0000-4000-8000-000000000199 }
  value: { detail: Orchestration not found }
server_not_found:
  summary: No such server
  description: "No server has that name. `listMcpServers` gives the names in an orchestration, and `getAgentTools` those of an agent. After a repeated `deleteMcpServer`, it means that the first call worked."
  x-provoke: [{ by: request, operationId: deleteMcpServer, parameters: { name: none } }]
  value: { detail: MCP server not found }
agent_not_found:
  summary: No such agent
  description: "It does not exist, or the credential cannot reach it. Call `listAgents` with the same token to see the ids that it reaches. The inherited reads need a session or a user's PAT, and the proxy needs the agent's own PAT."
  x-provoke:
    - { by: unknown-id, operationId: getAgent, parameters: { agent_id: 00000000-0000-4000-8000-000000000299 } }
  value: { detail: Agent not found }
group_not_found:
  summary: No such group
  description: "It does not exist, or the credential cannot reach it. Send the `group_id` of a group that the token manages. On the reference server, each agent from `listAgents` has its `group_id`."
  x-provoke:
    - { by: request, operationId: createOrchestration, token: bbpat_demo_outsider }
    - { by: unknown-id }
  value: { detail: Group not found }
body_too_large:
  summary: The body is too large
  description: "The reference server takes up to 1 MB. Send less in one call: create with the required fields, and add the rest with updates."
  x-provoke: [{ by: oversized-body }]
  value: { detail: Request body is larger than 1 MB }
unsupported_media_type:
  summary: The body is not JSON
  description: "Send `Content-Type: application/json`, in UTF-8."
  x-provoke: [{ by: wrong-content-type, operationId: createAgent }]
  value: { detail: Content-Type must be application/json }
server_error:
  summary: The server failed
  description: "Repeat a read. A write may or may not have been applied, so read the object first, for example with `listMcpServers` or `getAgent`, and repeat the write only if the change is missing."
  x-provoke: [{ by: fault }]
  value: { detail: Internal Server Error }
service_unavailable:
  summary: The service is out of reach
  description: "Wait for as many seconds as the `Retry-After` header gives, and then repeat the request if it is safe to retry."
  x-provoke: [{ by: fault }]
  value: { detail: Service temporarily unavailable }
field_errors:
  summary: The vendor's framework refused a field
  description: "Each entry of `detail` names a field in `loc` and its problem in `msg`. Correct those fields, and send the request again. The reference server answers 400 `invalid_value` instead."
  x-provoke: [{ by: fault }]
  value:
    detail:
      - { loc: [body, name], msg: Field required, type: missing }
secret_exists:
  summary: The secret already exists
  description: "Choose a key that `listSecrets` does not show, or replace its value with `updateSecrets`."
  x-provoke:
    - { by: request, operationId: addSecrets, body: { set: { TICKETS_TOKEN: another-value } } }
  value: { detail: set.TICKETS_TOKEN already exists }
revision_mismatch:
  summary: The agent's servers have changed
  description: "Someone changed them after you read them, and nothing changed now. Call `getAgentTools`, make your edit on what it gives, and send its `ETag` header as `If-Match`."
  x-provoke: [{ by: parameters, operationId: replaceAgentServers, parameters: { If-Match: stale } }]
  value:
    detail: { code: revision_mismatch, message: The agent's servers have changed since they were read }
secret_not_for_destination:
  summary: The proxy may not send that secret there
  description: "An override may use a secret only at the inherited URL, and only one that the inherited headers name. Call `replaceAgentServers` to restore that URL or to send a value of the agent's own, or call `removeOverride` to use the inherited server."
  x-provoke:
    - by: set-up
      operationId: proxyMcpMessage
      calls:
        - note: Point the override at another URL, with the inherited secret
          operationId: updateAgent
          parameters: { agent_id: 00000000-0000-4000-8000-000000000202 }
          body:
            mcp_servers:
              - name: tickets
                url: https://mcp.example.com/escalations
                headers: { Authorization: "Bearer ${TICKETS_TOKEN}" }
  value:
    detail:
      code: reference_not_allowed
      message: headers.Authorization refers to a secret, but the server's URL is not the inherited one
mcp_server_unreachable:
  summary: The remote server failed
  description: "Its name did not resolve, the connection failed, or it redirected, refused its credentials or answered a 5xx. `detail.message` says which. Correct its `url` or `headers` with `updateMcpServer`, or its secret with `updateSecrets`."
  x-provoke: [{ by: fault }]
  value:
    detail: { code: mcp_server_unreachable, message: The remote server could not be reached (ECONNREFUSED) }
mcp_server_timeout:
  summary: The remote server is too slow
  description: "It did not start its answer within 30 seconds, and may still have acted on the message. Send a `ping` through `proxyMcpMessage` to see whether it is back. Repeat only a message that does no harm twice."
  x-provoke: [{ by: fault }]
  value:
    detail: { code: mcp_server_timeout, message: The remote server did not answer in time }
connection_not_found:
  summary: No such connection
  description: "Use `linear`, `meeting` or `github` as `connection` in the path."
  x-provoke: [{ by: request, operationId: connectBuiltin, parameters: { connection: fax } }]
  value: { detail: Connection not found }
template_not_found:
  summary: No such template
  description: The reference server has no templates. Leave out `template_slug`, and send the fields themselves.
  x-provoke: [{ by: request, operationId: createAgent, body: { title: Refunds, template_slug: acme/refunds } }]
  value: { detail: Template not found }
revision_conflict:
  summary: The agent has changed
  description: "It is no longer at `expected_revision`, and nothing changed. Call `getAgent`, make your edit on what it gives, and send this error's `detail.current` as `expected_revision`."
  x-provoke: [{ by: request, operationId: updateAgent, body: { instructions: Be brief., expected_revision: 0 } }]
  value:
    detail: { code: revision_conflict, message: The agent has changed since it was read, expected: 0, current: 1 }
oauth_server_omitted:
  summary: The change would drop a signed-in server
  description: "Call `updateAgent` again with that server in `mcp_servers`. To drop it on purpose, send the agent's present revision as `expected_revision`. Only the vendor gives this error, and its wording is not published."
  x-provoke: [{ by: fault }]
  value: { detail: mcp_servers leaves out a server that has a connected OAuth session }
agent_credential_refused:
  summary: Strict admission refuses the credential
  description: "Send another credential in `Authorization`, such as a session token or a user's PAT. Only a vendor's deployment with strict admission gives this error, and its wording is not published."
  x-provoke: [{ by: fault }]
  value:
    detail: { code: agent_credential_refused, message: The credential is not admitted }
origin_unavailable:
  summary: The request cannot be taken for now
  description: "Wait for as many seconds as `Retry-After` gives, or a few if it is missing, and then repeat the request if it is safe to retry. The vendor gives this error under strict admission, and its wording is not published. The reference server gives it when it is too busy, and has then changed nothing."
  x-provoke: [{ by: fault }]
  value:
    detail: { code: origin_unavailable, message: The request cannot be taken right now }
