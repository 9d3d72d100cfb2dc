// Generated from the spec by `npm run generate`. Do not edit.

import type { CallOptions } from '../../core/options.ts';
import type { ApiPromise } from '../../core/results.ts';
import type { Arguments, Result } from '../../core/route.ts';
import type { operations } from './schema.ts';

export interface OrchestrationMethods {
  /**
   * List an orchestration's MCP servers.
   *
   * Lists them by name. A deployment without the feature answers 200 with `enabled` false.
   *
   * `GET /v2/orchestrations/{orchestration_id}/mcp-servers`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  listMcpServers(args: Arguments<operations['listMcpServers']>, options?: CallOptions): ApiPromise<Result<operations['listMcpServers']>>;

  /**
   * Add an MCP server to an orchestration.
   *
   * Members receive it on their next manifest pull. The reference server holds up to 200 an orchestration.
   *
   * `POST /v2/orchestrations/{orchestration_id}/mcp-servers`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_name`, `reserved_name`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `unknown_secret_reference`, `invalid_destination`) The server breaks a rule. Nothing was created.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 409 (`scoped_mcp_server_exists`) The name is taken.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 500 The server failed.
   * @throws 503 (`orchestration_mcp_servers_disabled`, `orchestration_secrets_unavailable`, `mcp_destination_policy_unavailable`, `origin_unavailable`) The feature is off, a check could not be made, or the request cannot be taken for now. Nothing was changed.
   */
  createMcpServer(args: Arguments<operations['createMcpServer']>, options?: CallOptions): ApiPromise<Result<operations['createMcpServer']>>;

  /**
   * Change an MCP server.
   *
   * A partial update: a field that is left out keeps its value, and the name cannot change.
   * For `env` and `headers`, `{}` keeps the stored values, `null` clears them, and any other object
   * replaces them all.
   *
   * `PUT /v2/orchestrations/{orchestration_id}/mcp-servers/{name}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `unknown_secret_reference`, `invalid_destination`) The change breaks a rule. Nothing was changed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The server or its orchestration is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 500 The server failed.
   * @throws 503 (`orchestration_mcp_servers_disabled`, `orchestration_secrets_unavailable`, `mcp_destination_policy_unavailable`, `origin_unavailable`) The feature is off, a check could not be made, or the request cannot be taken for now. Nothing was changed.
   */
  updateMcpServer(args: Arguments<operations['updateMcpServer']>, options?: CallOptions): ApiPromise<Result<operations['updateMcpServer']>>;

  /**
   * Remove an MCP server.
   *
   * Members lose it on their next manifest pull. A second delete answers 404.
   *
   * `DELETE /v2/orchestrations/{orchestration_id}/mcp-servers/{name}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The server or its orchestration is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`orchestration_mcp_servers_disabled`, `origin_unavailable`) The deployment does not have the feature, or cannot take the request for now.
   */
  deleteMcpServer(args: Arguments<operations['deleteMcpServer']>, options?: CallOptions): ApiPromise<Result<operations['deleteMcpServer']>>;

  /**
   * List the servers that an agent inherits.
   *
   * Gives each of the orchestration's servers with its status for this agent. An agent in more than one
   * orchestration inherits nothing. Needs a session or a user's PAT: a resource-scoped PAT gets 404.
   *
   * `GET /v2/agents/{agent_id}/mcp-servers/inherited`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  listInheritedMcpServers(args: Arguments<operations['listInheritedMcpServers']>, options?: CallOptions): ApiPromise<Result<operations['listInheritedMcpServers']>>;

  /**
   * List a group's orchestrations.
   *
   * The vendor may leave `members`, `edges` and `triggers` out of each item, so get an orchestration by its id for
   * those. The reference server includes them, and lists oldest first.
   *
   * `GET /v2/orchestrations`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The group is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  listOrchestrations(args?: Arguments<operations['listOrchestrations']>, options?: CallOptions): ApiPromise<Result<operations['listOrchestrations']>>;

  /**
   * Create an orchestration.
   *
   * Its members must be agents of the same group that are in no other orchestration.
   *
   * `POST /v2/orchestrations`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The group or a member is unknown or out of reach.
   * @throws 409 (`agent_already_in_orchestration`) A member is in another orchestration.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  createOrchestration(args: Arguments<operations['createOrchestration']>, options?: CallOptions): ApiPromise<Result<operations['createOrchestration']>>;

  /**
   * Get an orchestration.
   *
   * Gives the orchestration with its members, edges and triggers.
   *
   * `GET /v2/orchestrations/{orchestration_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  getOrchestration(args: Arguments<operations['getOrchestration']>, options?: CallOptions): ApiPromise<Result<operations['getOrchestration']>>;

  /**
   * Change an orchestration.
   *
   * An agent that leaves loses the inherited servers on its next manifest pull.
   *
   * `PATCH /v2/orchestrations/{orchestration_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The orchestration or a member is unknown or out of reach.
   * @throws 409 (`agent_already_in_orchestration`) A member is in another orchestration.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  updateOrchestration(args: Arguments<operations['updateOrchestration']>, options?: CallOptions): ApiPromise<Result<operations['updateOrchestration']>>;

  /**
   * Delete an orchestration.
   *
   * Its servers and secrets go with it. Its agents stay.
   *
   * `DELETE /v2/orchestrations/{orchestration_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  deleteOrchestration(args: Arguments<operations['deleteOrchestration']>, options?: CallOptions): ApiPromise<Result<operations['deleteOrchestration']>>;

  /**
   * Add one member.
   *
   * Leaves the other members as they are, so it cannot undo someone else's change as a whole `members` list can.
   * An agent that is already a member stays one.
   *
   * `PUT /v2/kit/orchestrations/{orchestration_id}/members/{agent_id}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration or a member is unknown or out of reach.
   * @throws 409 (`agent_already_in_orchestration`) A member is in another orchestration.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  addMember(args: Arguments<operations['addMember']>, options?: CallOptions): ApiPromise<Result<operations['addMember']>>;

  /**
   * Remove one member.
   *
   * Leaves the other members as they are. The agent's edges go with it, and it keeps its own servers.
   * Nothing changes if it is not a member.
   *
   * `DELETE /v2/kit/orchestrations/{orchestration_id}/members/{agent_id}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration or a member is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  removeMember(args: Arguments<operations['removeMember']>, options?: CallOptions): ApiPromise<Result<operations['removeMember']>>;

  /**
   * List an orchestration's secret keys.
   *
   * Gives the keys in order, and never a value.
   *
   * `GET /v2/orchestrations/{orchestration_id}/secrets`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  listSecrets(args: Arguments<operations['listSecrets']>, options?: CallOptions): ApiPromise<Result<operations['listSecrets']>>;

  /**
   * Set and remove secrets.
   *
   * Removes first, then sets. Removing a secret that a server refers to is allowed, and turns its
   * members' inherited read `degraded`. The reference server holds up to 256 an orchestration.
   *
   * `PATCH /v2/orchestrations/{orchestration_id}/secrets`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  updateSecrets(args: Arguments<operations['updateSecrets']>, options?: CallOptions): ApiPromise<Result<operations['updateSecrets']>>;

  /**
   * List the secrets that an agent inherits.
   *
   * Gives names, and never a value. An agent's own secret wins over an inherited one of the same key, which is
   * still listed. Needs a session or a user's PAT: a resource-scoped PAT gets 404.
   *
   * `GET /v2/agents/{agent_id}/secrets/inherited`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  listInheritedSecrets(args: Arguments<operations['listInheritedSecrets']>, options?: CallOptions): ApiPromise<Result<operations['listInheritedSecrets']>>;

  /**
   * Add secrets, and overwrite none.
   *
   * Adds them all, or none if one of the keys exists.
   *
   * `POST /v2/kit/orchestrations/{orchestration_id}/secrets`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 409 A key is taken. Nothing was changed.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  addSecrets(args: Arguments<operations['addSecrets']>, options?: CallOptions): ApiPromise<Result<operations['addSecrets']>>;

  /**
   * List the secrets that each server refers to.
   *
   * Gives every reference in a server's `env` and headers, where `env_refs` and `headers_refs` give a value's first.
   * It also says which values are empty. It gives no value.
   *
   * `GET /v2/kit/orchestrations/{orchestration_id}/secret-references`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  listSecretReferences(args: Arguments<operations['listSecretReferences']>, options?: CallOptions): ApiPromise<Result<operations['listSecretReferences']>>;

  /**
   * List the secrets that an agent's own servers refer to.
   *
   * Does for an agent's own servers what `listSecretReferences` does for an orchestration's. Needs a user's credential.
   *
   * `GET /v2/kit/agents/{agent_id}/secret-references`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  listAgentSecretReferences(args: Arguments<operations['listAgentSecretReferences']>, options?: CallOptions): ApiPromise<Result<operations['listAgentSecretReferences']>>;

  /**
   * List agents.
   *
   * The vendor gives each agent's `secrets` in plain text. The reference server lists agents oldest first, and
   * shows a PAT that is scoped to an agent that agent alone.
   *
   * `GET /v2/agents`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The group is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  listAgents(args?: Arguments<operations['listAgents']>, options?: CallOptions): ApiPromise<Result<operations['listAgents']>>;

  /**
   * Create an agent.
   *
   * The reference server stores the agent's settings, and runs no agent.
   *
   * `POST /v2/agents`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_name`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `invalid_destination`) The agent or one of its servers breaks a rule. Nothing was changed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The group or the template is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  createAgent(args: Arguments<operations['createAgent']>, options?: CallOptions): ApiPromise<Result<operations['createAgent']>>;

  /**
   * Get an agent.
   *
   * Gives the agent with its own servers. Inherited servers are never copied onto it. The vendor gives its
   * `secrets` in plain text.
   *
   * `GET /v2/agents/{agent_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The deployment has strict admission, and refuses the credential.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  getAgent(args: Arguments<operations['getAgent']>, options?: CallOptions): ApiPromise<Result<operations['getAgent']>>;

  /**
   * Change an agent.
   *
   * A field that is left out keeps its value. With `expected_revision`, a repeat of a change that was applied
   * can answer 409.
   *
   * `PATCH /v2/agents/{agent_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_name`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `invalid_destination`) The agent or one of its servers breaks a rule. Nothing was changed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 409 (`revision_conflict`) The change might undo someone else's. Nothing was changed.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  updateAgent(args: Arguments<operations['updateAgent']>, options?: CallOptions): ApiPromise<Result<operations['updateAgent']>>;

  /**
   * Delete an agent.
   *
   * Also deletes all of the agent's tasks. The reference server has no tasks. There, the agent leaves its
   * orchestration, its edges go, and the PATs scoped to it stop working.
   *
   * `DELETE /v2/agents/{agent_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 (`agent_credential_refused`) The PAT lacks the `publish` scope, or the deployment has strict admission and refuses the credential.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The service is out of reach for now.
   */
  deleteAgent(args: Arguments<operations['deleteAgent']>, options?: CallOptions): ApiPromise<Result<operations['deleteAgent']>>;

  /**
   * Pull an agent's manifest.
   *
   * Gives the servers that the agent receives, composed by name from the built-ins, its own servers and its
   * orchestration's. A task keeps what it pulled until it pulls again. No secret's value is ever included.
   *
   * `GET /v2/kit/agents/{agent_id}/manifest`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  getManifest(args: Arguments<operations['getManifest']>, options?: CallOptions): ApiPromise<Result<operations['getManifest']>>;

  /**
   * Get an agent's tools.
   *
   * Gives its own servers, its connections and what it inherits. A PAT that is scoped to the agent may read
   * this too, but is not told which orchestration the servers come from.
   *
   * The `ETag` is the `revision`, for `If-Match` in `replaceAgentServers`. It is not for caching: the answer is
   * never 304.
   *
   * `GET /v2/kit/agents/{agent_id}/tools`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  getAgentTools(args: Arguments<operations['getAgentTools']>, options?: CallOptions): ApiPromise<Result<operations['getAgentTools']>>;

  /**
   * Replace an agent's own servers.
   *
   * Refuses to overwrite a change that was made since they were read. It never touches an inherited server.
   *
   * `PUT /v2/kit/agents/{agent_id}/mcp-servers`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_name`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `invalid_destination`) The agent or one of its servers breaks a rule. Nothing was changed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 412 (`revision_mismatch`) `If-Match` is not the present revision. Nothing was changed.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  replaceAgentServers(args: Arguments<operations['replaceAgentServers']>, options?: CallOptions): ApiPromise<Result<operations['replaceAgentServers']>>;

  /**
   * Connect a built-in.
   *
   * The agent receives the service's built-in server from its next pull. Needs a user's credential.
   *
   * `PUT /v2/kit/agents/{agent_id}/connections/{connection}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent or the connection is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  connectBuiltin(args: Arguments<operations['connectBuiltin']>, options?: CallOptions): ApiPromise<Result<operations['connectBuiltin']>>;

  /**
   * Disconnect a built-in.
   *
   * The agent loses the built-in server on its next pull. Needs a user's credential.
   *
   * `DELETE /v2/kit/agents/{agent_id}/connections/{connection}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent or the connection is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  disconnectBuiltin(args: Arguments<operations['disconnectBuiltin']>, options?: CallOptions): ApiPromise<Result<operations['disconnectBuiltin']>>;

  /**
   * Override an inherited server.
   *
   * Copies its URL, or its command and arguments, to a server of the agent's own. `env` and `headers` are
   * never copied. If the agent already has a definition of that name, it is enabled and otherwise kept.
   *
   * `PUT /v2/kit/agents/{agent_id}/overrides/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  overrideServer(args: Arguments<operations['overrideServer']>, options?: CallOptions): ApiPromise<Result<operations['overrideServer']>>;

  /**
   * Undo an override.
   *
   * Removes the agent's own server, with its values, so that the inherited one applies again.
   *
   * `DELETE /v2/kit/agents/{agent_id}/overrides/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  removeOverride(args: Arguments<operations['removeOverride']>, options?: CallOptions): ApiPromise<Result<operations['removeOverride']>>;

  /**
   * Suppress an inherited server.
   *
   * Gives the agent a disabled server of that name, so that it receives neither. An override is disabled,
   * and keeps its definition.
   *
   * `PUT /v2/kit/agents/{agent_id}/suppressions/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  suppressServer(args: Arguments<operations['suppressServer']>, options?: CallOptions): ApiPromise<Result<operations['suppressServer']>>;

  /**
   * Undo a suppression.
   *
   * The inherited server applies again, or the override that was suppressed.
   *
   * `DELETE /v2/kit/agents/{agent_id}/suppressions/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  removeSuppression(args: Arguments<operations['removeSuppression']>, options?: CallOptions): ApiPromise<Result<operations['removeSuppression']>>;

  /**
   * Listen to a remote server.
   *
   * Opens the remote server's stream of messages, if it has one.
   *
   * `GET /v2/kit/agents/{agent_id}/proxy/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_destination`, `reference_not_allowed`, `unknown_secret_reference`) The request is malformed, the destination is not allowed, or a secret cannot be sent there. No connection was made.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 502 (`mcp_server_unreachable`) The remote server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   * @throws 504 (`mcp_server_timeout`) The remote server did not answer in time.
   */
  proxyMcpStream(args: Arguments<operations['proxyMcpStream']>, options?: CallOptions): ApiPromise<Response>;

  /**
   * Send a message to a remote server.
   *
   * Point an MCP client at this path, with a PAT that is scoped to the agent. The proxy adds the server's
   * headers and streams both ways. A success, or a 4xx about the message, is the remote server's own.
   *
   * Of the agent's headers, it forwards only `Accept`, `Content-Type`, `Content-Length`, `Content-Encoding`,
   * `Last-Event-ID` and `Mcp-*`. It resolves the host for each request, and connects only to the addresses that it
   * checked. A name reserved for examples, such as `mcp.example.com`, is never looked up.
   *
   * `POST /v2/kit/agents/{agent_id}/proxy/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_destination`, `reference_not_allowed`, `unknown_secret_reference`) The request is malformed, the destination is not allowed, or a secret cannot be sent there. No connection was made.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 502 (`mcp_server_unreachable`) The remote server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   * @throws 504 (`mcp_server_timeout`) The remote server did not answer in time.
   */
  proxyMcpMessage(args: Arguments<operations['proxyMcpMessage']>, options?: CallOptions): ApiPromise<Response>;

  /**
   * End a session with a remote server.
   *
   * Passes on the `Mcp-Session-Id` header.
   *
   * `DELETE /v2/kit/agents/{agent_id}/proxy/{name}`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_destination`, `reference_not_allowed`, `unknown_secret_reference`) The request is malformed, the destination is not allowed, or a secret cannot be sent there. No connection was made.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent or the server is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 502 (`mcp_server_unreachable`) The remote server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   * @throws 504 (`mcp_server_timeout`) The remote server did not answer in time.
   */
  proxyMcpSessionEnd(args: Arguments<operations['proxyMcpSessionEnd']>, options?: CallOptions): ApiPromise<Response>;

  /**
   * Get the token's group and access.
   *
   * Gives the `group_id` that a new orchestration needs, and whether the token may write. Needs a user's credential.
   *
   * `GET /v2/kit/caller`
   *
   * Origin: kit. Only brainkit's reference server has this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The group is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`origin_unavailable`) The server cannot take the request for now.
   */
  getCaller(args?: Arguments<operations['getCaller']>, options?: CallOptions): ApiPromise<Result<operations['getCaller']>>;
}

/** The error codes that the spec lists for each operation. */
export interface OrchestrationErrorCodes {
  listMcpServers: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  createMcpServer: 'invalid_value' | 'invalid_name' | 'reserved_name' | 'transport_required' | 'reference_not_allowed' | 'invalid_secret_reference' | 'unknown_secret_reference' | 'invalid_destination' | 'scoped_mcp_server_exists' | 'orchestration_mcp_servers_disabled' | 'orchestration_secrets_unavailable' | 'mcp_destination_policy_unavailable' | 'agent_credential_refused' | 'origin_unavailable';
  updateMcpServer: 'invalid_value' | 'transport_required' | 'reference_not_allowed' | 'invalid_secret_reference' | 'unknown_secret_reference' | 'invalid_destination' | 'orchestration_mcp_servers_disabled' | 'orchestration_secrets_unavailable' | 'mcp_destination_policy_unavailable' | 'agent_credential_refused' | 'origin_unavailable';
  deleteMcpServer: 'invalid_value' | 'orchestration_mcp_servers_disabled' | 'agent_credential_refused' | 'origin_unavailable';
  listInheritedMcpServers: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  listOrchestrations: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  createOrchestration: 'invalid_value' | 'agent_already_in_orchestration' | 'agent_credential_refused' | 'origin_unavailable';
  getOrchestration: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  updateOrchestration: 'invalid_value' | 'agent_already_in_orchestration' | 'agent_credential_refused' | 'origin_unavailable';
  deleteOrchestration: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  addMember: 'invalid_value' | 'agent_already_in_orchestration' | 'origin_unavailable';
  removeMember: 'invalid_value' | 'origin_unavailable';
  listSecrets: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  updateSecrets: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  listInheritedSecrets: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  addSecrets: 'invalid_value' | 'origin_unavailable';
  listSecretReferences: 'invalid_value' | 'origin_unavailable';
  listAgentSecretReferences: 'invalid_value' | 'origin_unavailable';
  listAgents: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  createAgent: 'invalid_value' | 'invalid_name' | 'transport_required' | 'reference_not_allowed' | 'invalid_secret_reference' | 'invalid_destination' | 'agent_credential_refused' | 'origin_unavailable';
  getAgent: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  updateAgent: 'invalid_value' | 'invalid_name' | 'transport_required' | 'reference_not_allowed' | 'invalid_secret_reference' | 'invalid_destination' | 'revision_conflict' | 'agent_credential_refused' | 'origin_unavailable';
  deleteAgent: 'invalid_value' | 'agent_credential_refused' | 'origin_unavailable';
  getManifest: 'invalid_value' | 'origin_unavailable';
  getAgentTools: 'invalid_value' | 'origin_unavailable';
  replaceAgentServers: 'invalid_value' | 'invalid_name' | 'transport_required' | 'reference_not_allowed' | 'invalid_secret_reference' | 'invalid_destination' | 'revision_mismatch' | 'origin_unavailable';
  connectBuiltin: 'invalid_value' | 'origin_unavailable';
  disconnectBuiltin: 'invalid_value' | 'origin_unavailable';
  overrideServer: 'invalid_value' | 'origin_unavailable';
  removeOverride: 'invalid_value' | 'origin_unavailable';
  suppressServer: 'invalid_value' | 'origin_unavailable';
  removeSuppression: 'invalid_value' | 'origin_unavailable';
  proxyMcpStream: 'invalid_value' | 'reference_not_allowed' | 'unknown_secret_reference' | 'invalid_destination' | 'mcp_server_unreachable' | 'mcp_server_timeout' | 'origin_unavailable';
  proxyMcpMessage: 'invalid_value' | 'reference_not_allowed' | 'unknown_secret_reference' | 'invalid_destination' | 'mcp_server_unreachable' | 'mcp_server_timeout' | 'origin_unavailable';
  proxyMcpSessionEnd: 'invalid_value' | 'reference_not_allowed' | 'unknown_secret_reference' | 'invalid_destination' | 'mcp_server_unreachable' | 'mcp_server_timeout' | 'origin_unavailable';
  getCaller: 'invalid_value' | 'origin_unavailable';
}

/** The operations that change nothing, and give JSON. */
export type OrchestrationRead =
  | 'listMcpServers'
  | 'listInheritedMcpServers'
  | 'listOrchestrations'
  | 'getOrchestration'
  | 'listSecrets'
  | 'listInheritedSecrets'
  | 'listSecretReferences'
  | 'listAgentSecretReferences'
  | 'listAgents'
  | 'getAgent'
  | 'getManifest'
  | 'getAgentTools'
  | 'getCaller';
