import { at } from './http.ts';

export interface Refusal {
  status: number;
  /** Absent where the envelope has no code. */
  code?: string;
}

function coded<Code extends string>(status: number, ...codes: Code[]): Record<Code, Refusal> {
  return Object.fromEntries(codes.map((code): [Code, Refusal] => [code, { status, code }])) as Record<Code, Refusal>;
}

function plain<Name extends string>(status: number, ...names: Name[]): Record<Name, Refusal> {
  return Object.fromEntries(names.map((name) => [name, { status }])) as Record<Name, Refusal>;
}

/** Every error that a case can expect. Written from the guides, so that a slip in a spec shows. */
export const refusals = {
  ...coded(400, 'invalid_value', 'invalid_name', 'reserved_name', 'transport_required', 'reference_not_allowed'),
  ...coded(400, 'invalid_secret_reference', 'unknown_secret_reference', 'invalid_destination'),
  ...plain(401, 'missing_token', 'invalid_token'),
  ...plain(403, 'missing_scope'),
  ...plain(404, 'orchestration_not_found', 'server_not_found', 'agent_not_found', 'group_not_found'),
  ...coded(409, 'scoped_mcp_server_exists', 'agent_already_in_orchestration'),
  ...plain(404, 'connection_not_found'),
  ...coded(412, 'revision_mismatch'),
  ...coded(502, 'mcp_server_unreachable'),
  ...coded(504, 'mcp_server_timeout'),
  ...plain(413, 'body_too_large'),
  ...plain(415, 'unsupported_media_type'),
  ...plain(422, 'field_errors'),
  ...plain(500, 'server_error'),
  ...coded(503, 'orchestration_mcp_servers_disabled', 'orchestration_secrets_unavailable'),
  ...coded(503, 'mcp_destination_policy_unavailable'),
  ...plain(503, 'service_unavailable'),

  ...coded(401, 'authentication_required'),
  ...coded(403, 'forbidden'),
  ...coded(404, 'not_found'),
  ...coded(409, 'conflict'),
  ...coded(422, 'validation_failed', 'unprocessable_entity'),
  ...coded(429, 'rate_limit_exceeded'),
  ...coded(500, 'internal_error'),
  payload_too_large: { status: 413, code: 'validation_failed' } as Refusal,
  payload_not_json: { status: 415, code: 'validation_failed' } as Refusal,
};

export type RefusalName = keyof typeof refusals;

/** The name under which the spec keeps the error's example. */
export function exampleNameOf(name: RefusalName): string {
  return refusals[name].code ?? name;
}

/** The code in either API's envelope. */
export function codeIn(body: unknown): string | undefined {
  const code = at(body, 'detail', 'code') ?? at(body, 'error');
  return typeof code === 'string' ? code : undefined;
}
