// Generated from the spec by `npm run generate`. Do not edit.

import type { CallOptions } from '../../core/options.ts';
import type { Arguments, Result, Route } from '../../core/route.ts';
import type { operations } from './schema.ts';

export const defaultBaseUrl = "https://api.brainbaselabs.com";

export const writeOnlyFields: string[] = ["env","headers","set"];

export const neverRetried: string[] = ["orchestration_mcp_servers_disabled"];

export const routes = {
  listMcpServers: {"method":"get","path":"/v2/orchestrations/{orchestration_id}/mcp-servers","retrySafe":true,"readOnly":true},
  createMcpServer: {"method":"post","path":"/v2/orchestrations/{orchestration_id}/mcp-servers","body":true},
  updateMcpServer: {"method":"put","path":"/v2/orchestrations/{orchestration_id}/mcp-servers/{name}","body":true,"retrySafe":true},
  deleteMcpServer: {"method":"delete","path":"/v2/orchestrations/{orchestration_id}/mcp-servers/{name}","empty":true},
  listInheritedMcpServers: {"method":"get","path":"/v2/agents/{agent_id}/mcp-servers/inherited","retrySafe":true,"readOnly":true},
  listOrchestrations: {"method":"get","path":"/v2/orchestrations","query":["group_id"],"retrySafe":true,"readOnly":true},
  createOrchestration: {"method":"post","path":"/v2/orchestrations","body":true},
  getOrchestration: {"method":"get","path":"/v2/orchestrations/{orchestration_id}","retrySafe":true,"readOnly":true},
  updateOrchestration: {"method":"patch","path":"/v2/orchestrations/{orchestration_id}","body":true,"retrySafe":true},
  deleteOrchestration: {"method":"delete","path":"/v2/orchestrations/{orchestration_id}"},
  listSecrets: {"method":"get","path":"/v2/orchestrations/{orchestration_id}/secrets","retrySafe":true,"readOnly":true},
  updateSecrets: {"method":"patch","path":"/v2/orchestrations/{orchestration_id}/secrets","body":true,"retrySafe":true},
  listAgents: {"method":"get","path":"/v2/agents","query":["group_id"],"retrySafe":true,"readOnly":true},
  createAgent: {"method":"post","path":"/v2/agents","body":true},
  getAgent: {"method":"get","path":"/v2/agents/{agent_id}","retrySafe":true,"readOnly":true},
  updateAgent: {"method":"patch","path":"/v2/agents/{agent_id}","body":true,"retrySafe":true},
  deleteAgent: {"method":"delete","path":"/v2/agents/{agent_id}"},
} satisfies Record<string, Route>;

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
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 500 The server failed.
   */
  listMcpServers(args: Arguments<operations['listMcpServers']>, options?: CallOptions): Promise<Result<operations['listMcpServers']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 409 (`scoped_mcp_server_exists`) The name is taken.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 500 The server failed.
   * @throws 503 (`orchestration_mcp_servers_disabled`, `orchestration_secrets_unavailable`, `mcp_destination_policy_unavailable`) The feature is off, or a check could not be made. Nothing was changed.
   */
  createMcpServer(args: Arguments<operations['createMcpServer']>, options?: CallOptions): Promise<Result<operations['createMcpServer']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The server or its orchestration is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 500 The server failed.
   * @throws 503 (`orchestration_mcp_servers_disabled`, `orchestration_secrets_unavailable`, `mcp_destination_policy_unavailable`) The feature is off, or a check could not be made. Nothing was changed.
   */
  updateMcpServer(args: Arguments<operations['updateMcpServer']>, options?: CallOptions): Promise<Result<operations['updateMcpServer']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The server or its orchestration is unknown or out of reach.
   * @throws 500 The server failed.
   * @throws 503 (`orchestration_mcp_servers_disabled`) The deployment does not have the feature.
   */
  deleteMcpServer(args: Arguments<operations['deleteMcpServer']>, options?: CallOptions): Promise<Result<operations['deleteMcpServer']>>;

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
   * @throws 404 The agent is unknown or out of reach.
   * @throws 500 The server failed.
   */
  listInheritedMcpServers(args: Arguments<operations['listInheritedMcpServers']>, options?: CallOptions): Promise<Result<operations['listInheritedMcpServers']>>;

  /**
   * List a group's orchestrations.
   *
   * Lists them oldest first.
   *
   * `GET /v2/orchestrations`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The group is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  listOrchestrations(args?: Arguments<operations['listOrchestrations']>, options?: CallOptions): Promise<Result<operations['listOrchestrations']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The group or a member is unknown or out of reach.
   * @throws 409 (`agent_already_in_orchestration`) A member is in another orchestration.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  createOrchestration(args: Arguments<operations['createOrchestration']>, options?: CallOptions): Promise<Result<operations['createOrchestration']>>;

  /**
   * Get an orchestration.
   *
   * Gives the orchestration with the ids of its members.
   *
   * `GET /v2/orchestrations/{orchestration_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  getOrchestration(args: Arguments<operations['getOrchestration']>, options?: CallOptions): Promise<Result<operations['getOrchestration']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration or a member is unknown or out of reach.
   * @throws 409 (`agent_already_in_orchestration`) A member is in another orchestration.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  updateOrchestration(args: Arguments<operations['updateOrchestration']>, options?: CallOptions): Promise<Result<operations['updateOrchestration']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  deleteOrchestration(args: Arguments<operations['deleteOrchestration']>, options?: CallOptions): Promise<Result<operations['deleteOrchestration']>>;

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
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  listSecrets(args: Arguments<operations['listSecrets']>, options?: CallOptions): Promise<Result<operations['listSecrets']>>;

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
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The orchestration is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  updateSecrets(args: Arguments<operations['updateSecrets']>, options?: CallOptions): Promise<Result<operations['updateSecrets']>>;

  /**
   * List agents.
   *
   * Lists them oldest first. A PAT scoped to an agent sees that agent alone.
   *
   * `GET /v2/agents`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The group is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  listAgents(args?: Arguments<operations['listAgents']>, options?: CallOptions): Promise<Result<operations['listAgents']>>;

  /**
   * Create an agent.
   *
   * The reference server defaults `runtime_kind` to `claude_code`.
   *
   * `POST /v2/agents`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_name`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `invalid_destination`) The agent or one of its servers breaks a rule. Nothing was changed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The group is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  createAgent(args: Arguments<operations['createAgent']>, options?: CallOptions): Promise<Result<operations['createAgent']>>;

  /**
   * Get an agent.
   *
   * Gives the agent with its own servers. Inherited servers are never copied onto it.
   *
   * `GET /v2/agents/{agent_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  getAgent(args: Arguments<operations['getAgent']>, options?: CallOptions): Promise<Result<operations['getAgent']>>;

  /**
   * Change an agent.
   *
   * A field that is left out keeps its value.
   *
   * `PATCH /v2/agents/{agent_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`, `invalid_name`, `transport_required`, `reference_not_allowed`, `invalid_secret_reference`, `invalid_destination`) The agent or one of its servers breaks a rule. Nothing was changed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 413 The body is past the size limit.
   * @throws 415 The content type is not JSON.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  updateAgent(args: Arguments<operations['updateAgent']>, options?: CallOptions): Promise<Result<operations['updateAgent']>>;

  /**
   * Delete an agent.
   *
   * It leaves its orchestration, and the PATs scoped to it stop working.
   *
   * `DELETE /v2/agents/{agent_id}`
   *
   * Origin: vendor. The vendor documents this operation.
   *
   * Not repeated after a 5xx or a lost connection.
   *
   * @throws 400 (`invalid_value`) The request is malformed.
   * @throws 401 The token is missing or not valid.
   * @throws 403 The PAT lacks the `publish` scope.
   * @throws 404 The agent is unknown or out of reach.
   * @throws 422 The vendor's framework refused the request.
   * @throws 500 The server failed.
   * @throws 503 The service is out of reach for now.
   */
  deleteAgent(args: Arguments<operations['deleteAgent']>, options?: CallOptions): Promise<Result<operations['deleteAgent']>>;
}
