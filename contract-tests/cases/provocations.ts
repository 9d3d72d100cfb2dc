import { isReadOnly, needsAgentKey } from '../../openapi/operations.ts';
import { buildRequest, type CallOptions, type Values } from '../runner/call.ts';
import type { Effect, Need } from '../runner/case.ts';
import { isGuideEndpoint } from '../runner/conformance.ts';
import type { ContractOperation } from '../runner/contract.ts';
import type { TokenName } from '../runner/inputs.ts';
import type { Probe } from '../runner/probe.ts';
import type { RefusalName } from '../runner/refusals.ts';
import { unknownConversation } from './brainfish/fixtures.ts';
import { conflicts } from './conflicts.ts';
import { ownSample, strayedSample } from './samples.ts';

export type Prepared = [args: Values, options?: CallOptions];

/** A way to make one operation give one error. The suite's sweeps and Dredd's hooks both use these. */
export interface Provocation {
  error: RefusalName;
  /** The effect that it has whatever the operation. */
  effect?: Effect;
  needs?: Need[];
  prepare(t: Probe): Promise<Prepared>;
}

const megabyte = 2 ** 20;
const badEscape = '%E0%A4%A';

export function operationNeeds(operation: ContractOperation): Need[] {
  const needs: Need[] = operation['x-origin'] === 'kit' ? ['kit'] : [];
  return needsAgentKey(operation) ? [...needs, 'brainfishAgentKey'] : needs;
}

/** A read is given no fixture, so that it can run without `--write`. */
function harmlessSample(t: Probe, operation: ContractOperation): Promise<Values> {
  return (isReadOnly(operation) ? strayedSample : ownSample)(t, operation.operationId);
}

async function withBody(t: Probe, operation: ContractOperation, spoil: (body: string) => string): Promise<Prepared> {
  const args = await harmlessSample(t, operation);
  const { body = '' } = buildRequest('', t.session.options.inputs, operation, {
    operationId: operation.operationId,
    args,
  });
  return [args, { raw: { body: spoil(body) } }];
}

async function malformed(t: Probe, operation: ContractOperation): Promise<Prepared> {
  if (operation.requestBody && !operation['x-passthrough']) return withBody(t, operation, (body) => body.slice(0, -1));
  const args = await strayedSample(t, operation.operationId);
  const inPath = operation.parameters.find((parameter) => parameter.in === 'path');
  if (inPath) return [args, { raw: { path: (path) => path.replace(String(args[inPath.name]), badEscape) } }];
  const [name] = Object.keys(args);
  return [{}, { raw: { path: (path) => `${path}?${name}=one&${name}=two` } }];
}

function oversized(operation: ContractOperation, error: RefusalName, megabytes: number): Provocation {
  // Padded with spaces, so that it is harmless if it is accepted. 50 MB is too much to send to a shared server.
  const prepare = (t: Probe): Promise<Prepared> =>
    withBody(t, operation, (body) => body.padEnd(megabytes * megabyte + 1));
  return { error, prepare, ...(megabytes > 2 && { effect: 'sandbox' }) };
}

function injected({ operationId }: ContractOperation, error: RefusalName): Provocation {
  const prepare = async (t: Probe): Promise<Prepared> => {
    const args = await strayedSample(t, operationId);
    await t.sandbox.failOnce(operationId, error);
    return [args, { unstoppable: true }];
  };
  return { error, effect: 'sandbox', prepare };
}

function noToken({ operationId }: ContractOperation, error: RefusalName): Provocation {
  return { error, prepare: async (t) => [await strayedSample(t, operationId), { as: null }] };
}

function readOnlyToken({ operationId }: ContractOperation, error: RefusalName, as: TokenName): Provocation {
  return { error, needs: [as], prepare: async (t) => [await ownSample(t, operationId), { as }] };
}

function strayed({ operationId }: ContractOperation, error: RefusalName, extra: Values = {}): Provocation {
  return { error, prepare: async (t) => [{ ...(await strayedSample(t, operationId)), ...extra }] };
}

function notJson(operation: ContractOperation, error: RefusalName): Provocation {
  const options = { headers: { 'content-type': 'text/plain' }, raw: {} };
  return { error, prepare: async (t) => [await harmlessSample(t, operation), options] };
}

function conflict({ operationId }: ContractOperation, error: RefusalName): Provocation | undefined {
  const conflicting = conflicts[operationId];
  return conflicting && { error, prepare: async (t) => [await conflicting(t)] };
}

function featureOff({ operationId }: ContractOperation): Provocation {
  const prepare = async (t: Probe): Promise<Prepared> => {
    const args = await ownSample(t, operationId);
    await t.sandbox.set({ mcpServersEnabled: false });
    return [args];
  };
  return { error: 'orchestration_mcp_servers_disabled', effect: 'sandbox', prepare };
}

function limitSpent({ operationId }: ContractOperation): Provocation {
  const prepare = async (t: Probe): Promise<Prepared> => {
    await t.sandbox.set({ rateLimit: 1 });
    await t.send({ operationId: 'validateToken', args: {}, unpaced: true });
    return [await strayedSample(t, operationId)];
  };
  return { error: 'rate_limit_exceeded', effect: 'sandbox', prepare };
}

function missingThing({ path }: ContractOperation): RefusalName {
  if (path.includes('{orchestration_id}')) return 'orchestration_not_found';
  return path.includes('{agent_id}') ? 'agent_not_found' : 'group_not_found';
}

type ByStatus = Record<number, Provocation | undefined>;

function orchestrationProvocations(operation: ContractOperation): ByStatus {
  const { operationId } = operation;
  return {
    400: { error: 'invalid_value', prepare: (t) => malformed(t, operation) },
    401: noToken(operation, 'missing_token'),
    403: readOnlyToken(operation, 'missing_scope', 'brainbaseReadOnly'),
    404: strayed(operation, missingThing(operation)),
    409: conflict(
      operation,
      operationId === 'createMcpServer' ? 'scoped_mcp_server_exists' : 'agent_already_in_orchestration',
    ),
    412: {
      error: 'revision_mismatch',
      prepare: async (t) => [{ ...(await ownSample(t, operationId)), 'If-Match': 'stale' }],
    },
    413: oversized(operation, 'body_too_large', 1),
    415: notJson(operation, 'unsupported_media_type'),
    422: injected(operation, 'field_errors'),
    500: injected(operation, 'server_error'),
    502: injected(operation, 'mcp_server_unreachable'),
    504: injected(operation, 'mcp_server_timeout'),
    503: isGuideEndpoint(operationId) ? featureOff(operation) : injected(operation, 'service_unavailable'),
  };
}

function brainfishProvocations(operation: ContractOperation): ByStatus {
  const { operationId } = operation;
  return {
    401: noToken(operation, 'authentication_required'),
    403: readOnlyToken(operation, 'forbidden', 'brainfishReadOnly'),
    404: strayed(
      operation,
      'not_found',
      operationId === 'generateAnswer' ? { conversationId: unknownConversation() } : {},
    ),
    409: conflict(operation, 'conflict'),
    413: oversized(operation, 'payload_too_large', operationId === 'syncCatalogContent' ? 50 : 2),
    415: notJson(operation, 'payload_not_json'),
    422: { error: 'validation_failed', prepare: (t) => malformed(t, operation) },
    429: limitSpent(operation),
    500: injected(operation, 'internal_error'),
  };
}

export function provocationOf(operation: ContractOperation, status: number): Provocation | undefined {
  return (operation.api === 'orchestration' ? orchestrationProvocations : brainfishProvocations)(operation)[status];
}
